import { Notification } from 'cortado-ui';
import { AddToCartNotice } from 'cortado-ui/product-page';
import type { CartFeedback } from './route.js';

export function Problem({ problem }: Pick<CartFeedback, 'problem'>) {
  return typeof problem === 'string' ? (
    <Notification state="error">{problem}</Notification>
  ) : (
    <AddToCartNotice result={{ success: false, error: { quantityStatus: problem } }} />
  );
}
