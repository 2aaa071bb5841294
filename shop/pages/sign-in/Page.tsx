import { Button, Checkbox, Notification, TextField } from 'cortado-ui';
import { usePageState, usePaths } from '../../layout/page-context.js';
import { PageMain } from '../../layout/PageMain.js';
import { refusedField } from '../../layout/refused-field.js';
import { Stack } from '../../layout/Stack.js';
import type { PageProps } from '../../server/page.js';
import { fill } from '../../texts/translations.js';
import type { route } from './route.js';

type Props = PageProps<typeof route>;

function Account({ data: { name = '', email = '' }, texts }: Props) {
  const paths = usePaths();
  const { layoutTexts } = usePageState();

  return (
    <PageMain title={texts.account} lead={fill(texts.signedInAs, { name, email })} width="form">
      <Stack>
        <div data-part="stack-row">
          <Button href={paths.wishlist}>{layoutTexts.wishlist}</Button>
          <Button variant="secondary" href={paths.cardWelcome}>
            {layoutTexts.card}
          </Button>
        </div>
        <Stack as="form" method="post" data-part="stack-divided">
          <Checkbox name="stays-remembered" label={texts.stayRemembered} />
          <div>
            <Button type="submit" variant="secondary" name="intent" value="sign-out">
              {texts.signOut}
            </Button>
          </div>
        </Stack>
      </Stack>
    </PageMain>
  );
}

function SignIn({ data: { name, registerUrl, samples, contact }, texts, feedback }: Props) {
  return (
    <PageMain title={texts.title} lead={texts.lead} width="form">
      <Stack>
        <Stack as="form" method="post" data-cortado="sign-in">
          <TextField
            type="email"
            name="email"
            autoComplete="username"
            required
            label={contact.email}
            defaultValue={feedback?.email}
          />
          <TextField
            type="password"
            name="password"
            autoComplete="current-password"
            required
            label={contact.password}
            {...refusedField(feedback?.problem)}
          />
          <Button type="submit">{contact.signIn}</Button>
        </Stack>

        <Stack as="form" method="post" data-part="stack-divided">
          <Button variant="secondary" href={registerUrl}>
            {contact.register}
          </Button>
          {name && (
            <Button type="submit" variant="secondary" name="intent" value="sign-out">
              {fill(texts.forget, { name })}
            </Button>
          )}
        </Stack>

        {samples.length > 0 && (
          <Notification title={texts.samples}>
            {samples.map(({ email, password, cardStatus }) => (
              <div key={email}>
                {email} · {password} {cardStatus === 'ACTIVE' && `(${texts.withCard})`}
              </div>
            ))}
          </Notification>
        )}
      </Stack>
    </PageMain>
  );
}

export function Page(props: Props) {
  return props.data.isLoggedIn ? <Account {...props} /> : <SignIn {...props} />;
}
