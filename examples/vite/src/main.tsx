import 'cortado-ui/fonts.css';
import { CortadoProvider, createTheme } from 'cortado-ui';
import { ProductPage } from 'cortado-ui/product-page';
import { DE, english } from 'cortado-ui/sites';
import { createRoot } from 'react-dom/client';
import { adapter } from './adapter';
import { OurPromise } from './OurPromise';

const theme = createTheme({ accent: '#0b5c5c' });
const messages = { buyBox: { addToCart: 'Add to basket' } };

createRoot(document.getElementById('root')!).render(
  <CortadoProvider site={DE} language={english} theme={theme} messages={messages}>
    <ProductPage adapter={adapter} productId="mug" sections={{ description: <OurPromise /> }} />
  </CortadoProvider>,
);
