import { Icon, Theme, useFormat } from 'cortado-ui';
import { useCartCount } from 'cortado-ui/product-page';
import { coffeeDark } from 'cortado-ui/themes';
import { Heart, Menu, ShoppingBag, UserRound, X } from 'lucide';
import { fill } from '../texts/translations.js';
import { HeaderRoot } from './Header.styles.js';
import { MenuRoot } from './Menu.styles.js';
import { useCategoryLinks, useServiceLinks } from './navigation.js';
import { usePageState, usePaths } from './page-context.js';
import { SiteSwitcher } from './SiteSwitcher.js';
import { useMenuPopover } from './use-menu-popover.js';

const MENU_ID = 'shop-menu';

function CartLink() {
  const { layoutTexts } = usePageState();
  const count = useCartCount() ?? 0;

  return (
    <a data-part="header-action" href={usePaths().cart}>
      <Icon icon={ShoppingBag} />
      <span data-part="visually-hidden">{layoutTexts.cart} </span>
      <span data-cortado="cart-count" data-empty={count === 0 || undefined}>
        {count}
      </span>
    </a>
  );
}

function TopBar() {
  const { layoutTexts: texts, freeShippingFrom } = usePageState();
  const format = useFormat();

  return (
    <Theme theme={coffeeDark}>
      <div data-part="header-top">
        <p>
          {freeShippingFrom &&
            fill(texts.freeShippingFrom, { amount: format.money(freeShippingFrom) })}
        </p>
        {useServiceLinks()
          .slice(0, 2)
          .map(({ label, href }) => (
            <a key={href} data-part="header-service" href={href}>
              {label}
            </a>
          ))}
        <SiteSwitcher />
      </div>
    </Theme>
  );
}

/** A row of links on a desktop, and below that a drawer that opens without JavaScript. */
function CategoryMenu() {
  const { layoutTexts: texts, backend } = usePageState();
  const paths = usePaths();
  const menuRef = useMenuPopover();

  return (
    <MenuRoot ref={menuRef} id={MENU_ID} popover="auto" aria-label={texts.range}>
      <button
        type="button"
        data-part="header-action"
        popoverTarget={MENU_ID}
        popoverTargetAction="hide"
        aria-label={texts.closeMenu}
      >
        <Icon icon={X} />
      </button>
      <ul>
        {useCategoryLinks().map(({ label, href, isCurrent }) => (
          <li key={href}>
            <a href={href} aria-current={isCurrent || undefined}>
              {label}
            </a>
          </li>
        ))}
      </ul>
      {backend === 'database' && (
        <a data-part="menu-extra" href={paths.wishlist}>
          <Icon icon={Heart} />
          {texts.wishlist}
        </a>
      )}
    </MenuRoot>
  );
}

export function Header() {
  const { layoutTexts: texts, backend } = usePageState();
  const paths = usePaths();

  return (
    <HeaderRoot>
      <TopBar />
      <div data-part="header-bar">
        <button
          type="button"
          data-part="header-action"
          popoverTarget={MENU_ID}
          aria-label={texts.menu}
        >
          <Icon icon={Menu} />
        </button>
        <a data-part="header-logo" href={paths.home}>
          Cortado
        </a>
        <CategoryMenu />
        <div data-part="header-actions">
          {backend === 'database' && (
            <>
              <a data-part="header-action" href={paths.signIn} aria-label={texts.account}>
                <Icon icon={UserRound} />
              </a>
              <a
                data-part="header-action"
                data-desktop-only
                href={paths.wishlist}
                aria-label={texts.wishlist}
              >
                <Icon icon={Heart} />
              </a>
            </>
          )}
          <CartLink />
        </div>
      </div>
    </HeaderRoot>
  );
}
