import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Footer } from './Footer.js';
import { Header } from './Header.js';
import { usePageState } from './page-context.js';

const FrameRoot = styled.div`
  display: grid;
  grid-template: auto 1fr auto / minmax(0, 1fr);
  min-height: 100dvh;

  /* For the buttons that send a form which a script sends by itself. */
  @media (scripting: enabled) {
    [data-without-script] {
      display: none;
    }
  }

  > [data-part='skip-link'] {
    position: absolute;
    inset-block-start: var(--cortado-space-8);
    inset-inline-start: var(--cortado-space-8);
    z-index: 10;
    padding: var(--cortado-space-12) var(--cortado-space-20);
    border-radius: var(--cortado-radius-round);
    background: var(--cortado-color-surface-raised);
    box-shadow: var(--cortado-shadow-floating);
    color: inherit;
    font-weight: 600;

    &:not(:focus) {
      translate: 0 -200%;
    }
  }
`;

/** Header and footer around a page, which brings its own `<main id="main">`. */
export function Frame({ children }: { children: ReactNode }) {
  const { layoutTexts } = usePageState();

  return (
    <FrameRoot>
      <a data-part="skip-link" href="#main">
        {layoutTexts.skipToContent}
      </a>
      <Header />
      <div>{children}</div>
      <Footer />
    </FrameRoot>
  );
}
