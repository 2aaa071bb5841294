import { productMetadata } from 'cortado-ui/domain';
import { AT, CH_FR, DE } from 'cortado-ui/sites';
import { describe, expect, it } from 'vitest';
import { address, article, colouredMug, mug, PAGE } from './mug.js';

const metadataOf = (product, options = {}) => productMetadata(product, { ...address, ...options });
const withStory = (story) => mug({ features: { description: { story } } });

describe('productMetadata', () => {
  it('describes the article that the address asks for, under one canonical address', () => {
    const metadata = metadataOf(colouredMug({ subtitle: 'Glazed by hand' }), {
      url: `${PAGE}?dim1=Blue&utm=x#top`,
      siteName: 'Pottery',
      alternates: [{ hrefLang: 'fr-CH', href: '/fr/tasse' }],
    });

    expect(metadata).toEqual({
      title: 'Stoneware mug, Blue | Pottery',
      description: 'Glazed by hand',
      robots: 'index, follow',
      canonical: PAGE,
      alternates: [{ hrefLang: 'fr-CH', href: 'https://shop.example/fr/tasse' }],
      language: 'de-DE',
      openGraph: {
        'og:type': 'product',
        'og:title': 'Stoneware mug, Blue',
        'og:description': 'Glazed by hand',
        'og:url': PAGE,
        'og:site_name': 'Pottery',
        'og:locale': 'de_DE',
        'og:image': 'https://shop.example/Blue-1200.jpeg',
        'og:image:alt': 'Stoneware mug, Blue',
      },
      twitterCard: 'summary_large_image',
      imagePreload: {
        href: '/Blue-600.jpeg',
        imageSrcSet: '/Blue-600.jpeg 600w, /Blue-1200.jpeg 1200w',
        imageSizes: expect.stringContaining('100vw'),
      },
    });
  });

  it.each([
    [undefined, 'Stoneware mug, Red'],
    ['Buy a mug', 'Buy a mug, Red'],
    ['Mug (red)', 'Mug (red)'],
    ['Coloured mug', 'Coloured mug, Red'],
  ])('makes the SEO title %s into "%s"', (seoTitle, title) => {
    expect(metadataOf(colouredMug({ seoTitle })).title).toBe(title);
  });

  it.each([
    [{ seoDescription: 'For search', subtitle: 'Sub' }, 'For search'],
    [{ features: { description: { keyFacts: [{ text: 'A' }, { text: 'B' }] } } }, 'A · B'],
    [{ features: { description: { story: '<p> </p>' } }, subtitle: 'Sub' }, 'Sub'],
    [{}, 'Stoneware mug'],
  ])('takes the description of %j', (changes, description) => {
    expect(metadataOf(mug(changes)).description).toBe(description);
  });

  it.each([
    ['<h2>Mild</h2><p>A<b>ra</b>bica,<br>washed</p>', 'Mild Arabica, washed'],
    ['<style>p{}</style>Mild<script>go()</script><!-- <p>old</p> -->', 'Mild'],
    ['Gr&ouml;&szlig;e &amp; Caf&eacute;&nbsp;&#8364;&#x41;', 'Größe & Café €A'],
    ['1 < 2 &lt;b&gt; &amp;lt;', '1 < 2 <b> &lt;'],
    ['a&#x110000;b&valueOf;c', 'a b c'],
    ['word, '.repeat(50), `${'word, '.repeat(25)}word…`],
    ['x'.repeat(200), `${'x'.repeat(159)}…`],
  ])('reads the story %s as text', (story, description) => {
    expect(metadataOf(withStory(story)).description).toBe(description);
  });

  it.each([
    [AT, undefined, 'de-AT', 'de_AT'],
    [CH_FR, 'fr', 'fr-CH', 'fr_CH'],
    [DE, 'en', 'en', undefined],
  ])('names language %#', (site, language, tag, locale) => {
    const metadata = metadataOf(mug(), { site, language });

    expect([metadata.language, metadata.openGraph['og:locale']]).toEqual([tag, locale]);
  });

  it.each([
    ['/products/mug', '/products/mug/stoneware-mug'],
    ['/products/mug/old?a=b%20c#d', '/products/mug/stoneware-mug?a=b%20c#d'],
    ['https://shop.example/products/mug/?a', '/products/mug/stoneware-mug?a'],
    ['/products/mug/stoneware-mug?article_id=a', undefined],
    ['/products/mug-xl', undefined],
    ['/campaign/mug', undefined],
  ])('redirects %s to %s', (url, redirectTo) => {
    const productUrl = '/products/mug/stoneware-mug';

    expect(metadataOf(mug(), { url, productUrl }).redirectTo).toBe(redirectTo);
  });

  it.each([
    ['/products/mug/old/', '/products/mug/stoneware-mug/', '/products/mug/stoneware-mug/'],
    ['/products/mug', '/products/mug/stoneware-mug/', '/products/mug/stoneware-mug/'],
    ['/products/mug/stoneware-mug', '/products/mug/stoneware-mug/', undefined],
    ['/products/mug/stoneware-mug/', '/products/mug/stoneware-mug', undefined],
  ])('ignores a trailing slash: %s under the route %s leads to %s', (url, productUrl, target) => {
    expect(metadataOf(mug(), { url, productUrl }).redirectTo).toBe(target);
  });

  it('preloads the format that the provider prefers', () => {
    expect(metadataOf(mug(), { imageFormats: ['webp'] }).imagePreload.href).toBe('/mug-600.webp');
  });

  it.each([[[]], [[{ url: 'data:image/png;base64,AA' }]]])('shares no picture of %j', (images) => {
    const metadata = metadataOf(mug({ galleryImages: images, articles: [article('a')] }));

    expect(metadata.openGraph).not.toHaveProperty('og:image');
    expect(metadata.twitterCard).toBe('summary');
  });
});
