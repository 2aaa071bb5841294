import { Button, Link, Notification, Text, TextField } from 'cortado-ui';
import { PageMain } from '../../layout/PageMain.js';
import { refusedField } from '../../layout/refused-field.js';
import { Stack } from '../../layout/Stack.js';
import type { PageProps } from '../../server/page.js';
import { fill } from '../../texts/translations.js';
import type { route } from './route.js';

export function Page({ data, texts, feedback }: PageProps<typeof route>) {
  const { contact, signInUrl, passwordLength, nameLength } = data;
  const errors = feedback?.errors ?? {};

  return (
    <PageMain title={texts.title} lead={texts.lead} width="form">
      <Stack as="form" method="post" data-cortado="register">
        {errors.form && <Notification state="error">{errors.form}</Notification>}
        <TextField
          name="name"
          autoComplete="name"
          required
          maxLength={nameLength}
          label={contact.name}
          defaultValue={feedback?.name}
          {...refusedField(errors.name)}
        />
        <TextField
          type="email"
          name="email"
          autoComplete="username"
          required
          label={contact.email}
          defaultValue={feedback?.email}
          {...refusedField(errors.email)}
        />
        <TextField
          type="password"
          name="password"
          autoComplete="new-password"
          required
          minLength={passwordLength.min}
          label={contact.password}
          hint={fill(texts.passwordHint, { count: passwordLength.min })}
          {...refusedField(errors.password)}
        />
        <Button type="submit">{contact.register}</Button>
        <Text muted data-part="stack-divided">
          {texts.hasAccount} <Link href={signInUrl}>{contact.signIn}</Link>
        </Text>
      </Stack>
    </PageMain>
  );
}
