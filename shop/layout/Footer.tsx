import { Heading, Text, Theme } from 'cortado-ui';
import { coffeeDark } from 'cortado-ui/themes';
import { fill } from '../texts/translations.js';
import { FooterRoot } from './Footer.styles.js';
import { useCategoryLinks, useServiceLinks, type NavigationLink } from './navigation.js';
import { usePageState, usePaths } from './page-context.js';

function LinkList({ title, links }: { title: string; links: NavigationLink[] }) {
  if (links.length === 0) return null;

  return (
    <div data-part="footer-list">
      <Text as="h3" size="eyebrow" muted>
        {title}
      </Text>
      <ul>
        {links.map(({ label, href }) => (
          <li key={href}>
            <a href={href}>{label}</a>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Footer() {
  const { layoutTexts: texts, isSample, backend, site } = usePageState();
  const paths = usePaths();

  const accountLinks = [
    { label: texts.account, href: paths.signIn },
    { label: texts.wishlist, href: paths.wishlist },
    { label: texts.card, href: paths.cardWelcome },
  ];
  const shoppingLinks = [
    { label: texts.cart, href: paths.cart },
    ...(backend === 'database' ? accountLinks : []),
  ];

  return (
    <Theme theme={coffeeDark} as="footer">
      <FooterRoot>
        <div data-part="footer-intro">
          <Heading level={2} size="section">
            {texts.motto}
          </Heading>
          <Text muted>
            {texts.about} {isSample && texts.sampleNotice}
          </Text>
        </div>
        <LinkList title={texts.range} links={useCategoryLinks()} />
        <LinkList title={texts.service} links={useServiceLinks()} />
        <LinkList title={texts.yourShopping} links={shoppingLinks} />
        <div data-part="footer-base">
          <span data-part="footer-logo">Cortado</span>
          <Text size="caption" muted>
            {fill(texts.priceNote, { currency: site.currency })}
          </Text>
          <a href="/storybook/">Storybook</a>
        </div>
      </FooterRoot>
    </Theme>
  );
}
