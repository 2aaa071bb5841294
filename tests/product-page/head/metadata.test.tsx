import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { productMetadata } from 'cortado-ui/domain';
import { renderToString } from 'react-dom/server';
import { expect, it } from 'vitest';
import { address, colouredMug, PAGE } from '../../domain/metadata/mug.js';
import { Page } from './page.js';

const parsed = (page) => new DOMParser().parseFromString(renderToString(page), 'text/html');
const all = (root, selector, name) =>
  [...root.querySelectorAll(selector)].map((tag) => tag.getAttribute(name));
const JSON_LD = 'script[type="application/ld+json"]';

it('follows the selected article, and gives the head back when it leaves', async () => {
  document.documentElement.lang = 'nl';
  const { unmount } = render(<Page />);
  expect([document.title, document.documentElement.lang]).toEqual(['Stoneware mug, Red', 'en']);

  await userEvent.click(screen.getByRole('radio', { name: /Blue/ }));

  expect(document.title).toBe('Stoneware mug, Blue');
  expect(all(document, '[property="og:image"]', 'content')).toEqual([
    'https://shop.example/Blue-1200.jpeg',
  ]);
  expect(all(document, '[rel=canonical]', 'href')).toEqual([PAGE]);

  unmount();
  expect([document.title, document.documentElement.lang]).toEqual(['', 'nl']);
});

it("takes the browser's origin when the host names none", () => {
  render(<Page url={undefined} />);

  expect(all(document, '[rel=canonical]', 'href')).toEqual([
    `${location.origin}/products/mug/stoneware-mug`,
  ]);
});

it('preloads once what the plain data names, which is what the gallery shows', () => {
  const url = `${PAGE}?article_id=blue`;
  const page = parsed(<Page url={url} />);
  const { imagePreload } = productMetadata(colouredMug(), { ...address, url });

  expect(all(page, 'link[as=image]', 'imagesrcset')).toEqual([imagePreload.imageSrcSet]);
  expect(all(page, 'link[as=image]', 'imagesizes')).toEqual([imagePreload.imageSizes]);
  expect(all(page, 'img[fetchpriority=high]', 'srcset')).toEqual([imagePreload.imageSrcSet]);
});

it.each(['</script><script>alert(1)</script>', '<!--<script>', '"\\ & \u2028'])(
  'keeps the title %s as text',
  (title) => {
    const page = parsed(<Page product={colouredMug({ title, seoTitle: title })} />);

    expect(page.scripts).toHaveLength(1);
    expect(JSON.parse(page.querySelector(JSON_LD).textContent).name).toBe(title);
    expect(page.querySelector('title').textContent).toBe(`${title}, Red`);
  },
);

it('leaves the head, or the structured data, to a host that writes them', () => {
  const withoutHead = parsed(<Page metadata={false} />);
  const withoutData = parsed(<Page sections={{ structuredData: null }} />);

  expect(withoutHead.querySelector('title, meta, [rel=canonical]')).toBeNull();
  expect(withoutHead.querySelector(JSON_LD)).not.toBeNull();
  expect(withoutData.querySelector(JSON_LD)).toBeNull();
});

it('keeps the page of an unknown product out of the index', () => {
  expect(all(parsed(<Page initialData={null} />), '[name=robots]', 'content')).toEqual(['noindex']);
});
