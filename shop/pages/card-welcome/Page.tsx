import { Button, Icon, Notification, useFormat } from 'cortado-ui';
import { usePageMessages } from 'cortado-ui/product-page';
import { Bean, KeyRound, ShoppingBag } from 'lucide';
import { styled } from 'styled-components';
import { PageMain } from '../../layout/PageMain.js';
import { Stack } from '../../layout/Stack.js';
import type { PageProps } from '../../server/page.js';
import { fill } from '../../texts/translations.js';
import type { route } from './route.js';

const Benefits = styled.ul`
  margin: 0;
  padding: 0;
  border-block-start: 1px solid var(--cortado-color-hairline);
  list-style: none;

  li {
    display: flex;
    align-items: center;
    gap: var(--cortado-space-16);
    padding-block: var(--cortado-space-20);
    border-block-end: 1px solid var(--cortado-color-hairline);
  }
`;

export function Page({ data, texts }: PageProps<typeof route>) {
  const { signInUrl, beans, welcomeBeans, beanValue, continueUrl } = data;
  const { money, number } = useFormat();
  const { confirmation } = usePageMessages();
  const worth = (count: number) => ({ count: number(count), amount: money(count * beanValue) });

  const benefits = [
    { icon: KeyRound, text: texts.articles },
    { icon: Bean, text: fill(texts.welcome, worth(welcomeBeans)) },
    { icon: ShoppingBag, text: texts.redeem },
  ];

  return (
    <PageMain title={texts.title} lead={texts.lead} width="form">
      <Stack as="form" method="post" data-cortado="card-welcome">
        {beans !== undefined && (
          <Notification state="success" title={texts.active}>
            {fill(texts.balance, worth(beans))}
          </Notification>
        )}
        <Benefits>
          {benefits.map(({ icon, text }) => (
            <li key={text}>
              <Icon icon={icon} />
              {text}
            </li>
          ))}
        </Benefits>
        {signInUrl && <Button href={signInUrl}>{texts.signIn}</Button>}
        {!signInUrl && beans === undefined && <Button type="submit">{texts.activate}</Button>}
        {beans !== undefined && <Button href={continueUrl}>{confirmation.continueShopping}</Button>}
      </Stack>
    </PageMain>
  );
}
