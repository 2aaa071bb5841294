import { Icon, Theme } from 'cortado-ui';
import { light } from 'cortado-ui/themes';
import { Check, ChevronDown } from 'lucide';
import { useState } from 'react';
import { usePageState } from './page-context.js';
import { SiteSwitcherRoot } from './SiteSwitcher.styles.js';
import { useMenuPopover } from './use-menu-popover.js';

const LIST_ID = 'site-switcher';

/** Leads to the same page on another site. It opens without JavaScript. */
export function SiteSwitcher() {
  const { storefronts, slug, layoutTexts } = usePageState();
  const listRef = useMenuPopover<HTMLDivElement>();
  // Choosing an article or a sort order changes the query in place.
  const [search, setSearch] = useState<string>();

  return (
    <SiteSwitcherRoot data-cortado="site-switcher" aria-label={layoutTexts.countryAndLanguage}>
      <button type="button" popoverTarget={LIST_ID}>
        <span data-part="visually-hidden">{layoutTexts.countryAndLanguage}: </span>
        {storefronts.find((storefront) => storefront.slug === slug)?.name}
        <Icon icon={ChevronDown} size={14} />
      </button>
      <Theme
        ref={listRef}
        theme={light}
        id={LIST_ID}
        popover="auto"
        onBeforeToggle={() => setSearch(location.search)}
      >
        <ul>
          {storefronts.map(({ slug: other, name, locale, href }) => (
            <li key={other}>
              <a
                href={search === undefined ? href : href.split('?')[0] + search}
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
