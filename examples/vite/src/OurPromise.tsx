import { Notification } from 'cortado-ui';
import { useProduct } from 'cortado-ui/product-page';

export function OurPromise() {
  const { product } = useProduct();

  return <Notification>Every {product.title} is glazed by hand.</Notification>;
}
