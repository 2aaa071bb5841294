import { Breadcrumb, Heading, Text } from 'cortado-ui';
import { ShopTile, usePageMessages } from 'cortado-ui/product-page';
import { useLivePage } from '../../client/use-live-page.js';
import { usePaths } from '../../layout/page-context.js';
import type { PageProps } from '../../server/page.js';
import { ListingRoot } from './Listing.styles.js';
import { Pagination } from './Pagination.js';
import type { route } from './route.js';
import { Toolbar } from './Toolbar.js';

/** The first row on a desktop, and the first two on a phone. */
const TILES_IN_FIRST_PAINT = 4;

export function Page(loaded: PageProps<typeof route>) {
  const { props, replaceWith } = useLivePage(loaded);
  const { data, texts } = props;
  const { heading, lead, count, query, products, lastPage } = data;
  const { productPage } = usePageMessages();
  const { home } = usePaths();

  return (
    <ListingRoot id="main" data-cortado="listing">
      {query.categoryId && (
        <Breadcrumb items={[{ label: productPage.home, href: home }, { label: heading }]} />
      )}
      <div data-part="listing-heading">
        <Heading level={1} size="display">
          {heading}
        </Heading>
        {lead && (
          <Text size="lead" muted>
            {lead}
          </Text>
        )}
      </div>

      <Toolbar query={query} count={count} texts={texts} onSortChange={replaceWith} />

      <h2 data-part="visually-hidden">{texts.products}</h2>
      {products.length === 0 ? (
        <Text muted>{texts.empty}</Text>
      ) : (
        <ul data-part="listing-tiles">
          {products.map((product, index) => (
            <li key={product.id}>
              <ShopTile product={product} priority={index < TILES_IN_FIRST_PAINT} />
            </li>
          ))}
        </ul>
      )}

      {lastPage > 1 && <Pagination query={query} lastPage={lastPage} texts={texts} />}
    </ListingRoot>
  );
}
