import { ProductPage } from 'cortado-ui/product-page';
import { usePageState } from '../../layout/page-context.js';
import type { PageProps } from '../../server/page.js';
import type { route } from './route.js';

export function Page({ data: { initialData } }: PageProps<typeof route>) {
  const { url } = usePageState();

  return <ProductPage productId={initialData.product.id} url={url} initialData={initialData} />;
}
