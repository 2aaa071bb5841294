import { ProductPage } from 'cortado-ui/product-page';
import { usePageState } from '../../layout/page-context.js';
import type { PageProps } from '../../server/page.js';
import type { route } from './route.js';

export function Page({ data }: PageProps<typeof route>) {
  const { url } = usePageState();

  return <ProductPage productId={data.initialData.product.id} url={url} {...data} />;
}
