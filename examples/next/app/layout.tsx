import 'cortado-ui/fonts.css';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Providers } from './Providers';
import { ServerStyles } from './ServerStyles';

export const metadata: Metadata = { title: 'Sample shop' };

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <body style={{ margin: 0 }}>
        <ServerStyles>
          <Providers>{children}</Providers>
        </ServerStyles>
      </body>
    </html>
  );
}
