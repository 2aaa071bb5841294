import { fireEvent, screen } from '@testing-library/react';
import { AspectRatio, Image } from 'cortado-ui';
import { describe, expect, it } from 'vitest';
import { describeConformance } from '../../support/conformance.js';
import { renderInShop } from '../../support/render.js';

const file = (width, format) => ({ url: `/a ${width}.${format}`, width, format });
const image = {
  url: '/a.jpg',
  alt: 'A mug',
  renditions: [file(800, 'webp'), file(200, 'webp'), file(800, 'jpeg'), file(200, 'jpeg')],
};

describeConformance('image', (props) => <Image image={image} {...props} />);
describeConformance('aspect-ratio', (props) => <AspectRatio ratio="4/3" {...props} />);

describe('Image', () => {
  it.each([
    ['the default order', {}, {}, 'jpeg'],
    ["the provider's order", {}, { imageFormats: ['webp'] }, 'webp'],
    ['its own order', { formats: ['avif', 'jpeg'] }, { imageFormats: ['webp'] }, 'jpeg'],
  ])('offers the files of one format, by %s', (_name, props, provider, format) => {
    renderInShop(<Image image={image} sizes="50vw" {...props} />, provider);
    const picture = screen.getByRole('img', { name: 'A mug' });

    expect(picture).toHaveAttribute('srcset', `/a%20200.${format} 200w, /a%20800.${format} 800w`);
    expect(picture).toHaveAttribute('sizes', '50vw');
  });

  it('loads lazily unless it has priority', () => {
    const { rerender } = renderInShop(<Image image={image} />);
    expect(screen.getByRole('img')).toHaveAttribute('loading', 'lazy');

    rerender(<Image image={image} priority />);
    expect(screen.getByRole('img')).toHaveAttribute('loading', 'eager');
    expect(screen.getByRole('img')).toHaveAttribute('fetchpriority', 'high');
  });

  it('keeps the name on the placeholder of a broken picture, and tries the next picture', () => {
    const { rerender } = renderInShop(<Image image={image} />);
    fireEvent.error(screen.getByRole('img'));
    expect(screen.getByRole('img', { name: 'A mug' })).toHaveAttribute('data-placeholder');

    rerender(<Image image={{ url: '/b.jpg', alt: 'A cup' }} />);
    expect(screen.getByRole('img')).toHaveAttribute('src', '/b.jpg');
  });

  it.each([undefined, { url: '' }, { url: 'javascript:void 0' }])(
    'has a placeholder for %j',
    (given) => {
      renderInShop(<Image image={given} alt="A mug" />);

      expect(screen.getByRole('img')).toHaveAttribute('data-placeholder');
    },
  );

  it("is drawn by the host's component", () => {
    const imageComponent = ({ src, alt }) => <img src={`/resized${src}`} alt={alt} />;
    renderInShop(<Image image={{ url: '/a.jpg' }} alt="A mug" />, { imageComponent });

    expect(screen.getByRole('img')).toHaveAttribute('src', '/resized/a.jpg');
  });
});

it('names a value outside the set', () => {
  expect(() => renderInShop(<AspectRatio ratio="5/4" />)).toThrow(/AspectRatio.*ratio.*5\/4/);
  expect(() => renderInShop(<Image fit="fill" />)).toThrow(/Image.*fit.*fill/);
});
