import { act } from '@testing-library/react';
import { CortadoProvider } from 'cortado-ui';
import { english } from 'cortado-ui/sites';
import { StrictMode } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { onTestFinished } from 'vitest';

/** Puts the server's HTML into the document, and gives the function that hydrates it. */
export function serve(element) {
  const page = (
    <StrictMode>
      <CortadoProvider language={english}>{element}</CortadoProvider>
    </StrictMode>
  );
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(page);
  onTestFinished(() => container.remove());

  return async function hydrate() {
    const root = await act(async () => hydrateRoot(container, page));
    onTestFinished(() => act(() => root.unmount()));
  };
}
