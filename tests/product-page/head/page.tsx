import { CortadoProvider } from 'cortado-ui';
import { createMemoryAdapter } from 'cortado-ui/adapters/memory';
import { loadShopState, ProductPage } from 'cortado-ui/product-page';
import { DE, english } from 'cortado-ui/sites';
import { colouredMug, PAGE } from '../../domain/metadata/mug.js';

// With nothing to fetch, the page is finished after its first render.
const { catalogue, cart } = createMemoryAdapter({ products: [colouredMug()] });
const adapter = { catalogue, cart };
const initialState = await loadShopState(adapter);

export const Page = ({ product = colouredMug(), site = DE, nonce, ...props }) => (
  <CortadoProvider site={site} language={english} nonce={nonce}>
    <ProductPage
      adapter={adapter}
      initialState={initialState}
      productId="mug"
      initialData={{ product }}
      url={PAGE}
      {...props}
    />
  </CortadoProvider>
);
