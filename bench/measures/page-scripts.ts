import { BUDGETS } from '../../scripts/bundle-size.js';
import { productPageScripts } from '../../scripts/page-scripts.js';
import { kilobytes, type Measure } from '../measure.js';
import { withShop } from '../shop/shop-process.js';

export const measure: Measure = () =>
  withShop(undefined, async ({ address }) => {
    const { page, scripts, bytes } = (await productPageScripts(address, 'alto-sereno'))[0]!;
    const [, site] = new URL(page).pathname.split('/');

    return [
      {
        measure: 'Product page: JavaScript before it is interactive',
        result: `${kilobytes(bytes)} in ${scripts.length} files, on /${site}`,
        target: kilobytes(BUDGETS.productPage),
        isMet: bytes <= BUDGETS.productPage,
      },
    ];
  });
