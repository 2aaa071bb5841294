import { Icon, Theme } from 'cortado-ui';
import { light } from 'cortado-ui/themes';
import { Check, ChevronDown } from 'lucide';
import { usePageState } from './page-context.js';
import { SiteSwitcherRoot } from './SiteSwitcher.styles.js';

const LIST_ID = 'site-switcher';

/** Leads to the same page on another site. It opens without JavaScript. */
export function SiteSwitcher() {
  const { storefronts, slug, layoutTexts } = usePageState();

  return (
    <SiteSwitcherRoot data-cortado="site-switcher" aria-label={layoutTexts.countryAndLanguage}>
      <button type="button" popoverTarget={LIST_ID}>
        <span data-part="visually-hidden">{layoutTexts.countryAndLanguage}: </span>
        {storefronts.find((storefront) => storefront.slug === slug)?.name}
        <Icon icon={ChevronDown} size={14} />
      </button>
      <Theme theme={light} id={LIST_ID} popover="auto">
        <ul>
          {storefronts.map(({ slug: other, name, locale, href }) => (
            <li key={other}>
              <a
                href={href}
                lang={locale}
                hrefLang={locale}
                aria-current={other === slug || undefined}
              >
                {name}
                {other === slug && <Icon icon={Check} size={16} />}
              </a>
            </li>
          ))}
        </ul>
      </Theme>
    </SiteSwitcherRoot>
  );
}
