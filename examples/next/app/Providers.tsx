'use client';

import { CortadoProvider, type HostImageProps } from 'cortado-ui';
import { ShopProvider, type ShopRoutes } from 'cortado-ui/product-page';
import { DE, english } from 'cortado-ui/sites';
import Image from 'next/image';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { adapter } from './adapter';
import { productPath } from './address';

const routes: Partial<ShopRoutes> = { product: productPath };

// Next makes its own sizes. Cortado's CSS fits the picture to its box.
function NextImage({ srcSet: _srcSet, ...rest }: HostImageProps) {
  return <Image {...rest} width={800} height={1000} />;
}

/** Sites and adapters hold functions, so they are imported here and not passed from the server. */
export function Providers({ children }: { children: ReactNode }) {
  const router = useRouter();

  return (
    <CortadoProvider
      site={DE}
      language={english}
      linkComponent={Link}
      imageComponent={NextImage}
      navigate={router.push}
    >
      <ShopProvider adapter={adapter} routes={routes}>
        {children}
      </ShopProvider>
    </CortadoProvider>
  );
}
