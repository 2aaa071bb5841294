'use client';

import type { ProductTileProps } from '../../components/tile/product-tile/tile-props.js';
import { useSavedArticles } from '../saved/use-saved-articles.js';
import { useWishlistToast } from '../saved/use-wishlist-toast.js';

type HeartProps = Pick<ProductTileProps, 'wishlisted' | 'onWishlistedChange'>;

/** The props of a heart that follows the shopper's wishlist. None when the backend has no wishlist. */
export function useTileHeart(): HeartProps {
  const { isOffered, has, save } = useSavedArticles('wishlist');
  const announce = useWishlistToast();
  if (!isOffered) return {};

  return {
    wishlisted: ({ tcm }) => tcm !== undefined && has(tcm),
    onWishlistedChange(isSaved, { productId, tcm }) {
      if (tcm)
        void save({ productId, tcm }, isSaved, location.pathname + location.search).then(announce);
    },
  };
}
