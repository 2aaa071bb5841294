import type { PageLayout } from 'cortado-ui/product-page';
import { expect, userEvent, waitFor } from 'storybook/test';
import { renderPage, type PageArgs } from './page-story.js';

const CSS = `
  .section-only [data-area='below'] { margin-top: 32px; }
  .section-only [data-cortado='product-description'] { max-width: 664px; }
`;

/** One section alone, at its width on the page. */
export function renderSection(id: string) {
  const layout: Partial<PageLayout> = {
    top: [],
    gallery: [],
    buyBox: [],
    details: [],
    below: [id],
  };

  return (args: PageArgs) => (
    <>
      <style>{CSS}</style>
      {renderPage({ className: 'section-only', layout, ...args })}
    </>
  );
}

/** Waits for the section, and opens each of its closed panels. */
export async function openPanels({ canvasElement }: { canvasElement: HTMLElement }) {
  const closed = () => canvasElement.querySelectorAll('details:not([open]) > summary');

  await waitFor(() => expect(closed().length).toBeGreaterThan(0), { timeout: 5000 });
  for (const summary of closed()) await userEvent.click(summary);

  await expect(closed()).toHaveLength(0);
}
