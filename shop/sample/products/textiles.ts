import type { Product } from 'cortado-ui/domain';
import {
  keyFacts,
  priced,
  sampleProduct,
  stock,
  swatch,
  textValue,
  type Colour,
} from '../builders.js';
import { companies } from '../companies.js';
import type { SampleContext } from '../context.js';
import { testedTextile, textileCare, textileWarnings } from '../shared-content.js';

const TOWEL_COLOURS: Colour[] = ['ochre', 'sage', 'ecru', 'slate'];
const PATTERNS = ['hills', 'stripes', 'checks'] as const;

const byLinnaro = (context: SampleContext) => ({
  brandName: 'Linnaro',
  manufacturer: companies.linnaro,
  warnings: textileWarnings(context),
});

function towelSet(context: SampleContext, colour: Colour, position: number): Product {
  const { text, name, gallery } = context;

  return sampleProduct(context, {
    ...byLinnaro(context),
    id: `towels-mira-${colour}`,
    firstTcm: 300201 + 10 * position,
    title: `${name('towels')} Mira`,
    subtitle: `${name(colour)}, ${name('setOfThree')}`,
    categories: ['home', 'textiles'],
    dimValueColor: swatch(colour),
    articles: [
      {
        ...priced(context, { now: 3499 }),
        flags: [{ flag: 'SUSTAINABLE' }],
        storeReservationAllowed: true,
        ...(colour === 'slate' && stock.unavailable),
      },
    ],
    galleryImages: gallery(`towels-${colour}`),
    features: {
      logos: { care: textileCare(context), quality: [testedTextile(context)] },
      description: {
        title: text('Schwer, dicht, durstig.', 'Heavy, dense and thirsty.'),
        story: text(
          'Gezwirnte Schlingen aus Bio-Baumwolle trocknen schnell und bleiben jahrelang weich.',
          'Twisted loops of organic cotton dry quickly and stay soft for years.',
        ),
        hardFacts: { materials: text('100 % Baumwolle, 600 g/m²', '100% cotton, 600 g/m²') },
        sizeMeasurements: { width: 50, length: 100, unit: 'cm' },
      },
    },
  });
}

/** Each colour is a product of its own, with the others as its siblings. */
export function towels(context: SampleContext): Product[] {
  const sets = TOWEL_COLOURS.map((colour, position) => towelSet(context, colour, position));

  return sets.map((set) => ({
    ...set,
    sourceProducts: sets
      .filter((other) => other !== set)
      .map(({ features: _, ...sibling }) => sibling),
  }));
}

export function cushion(context: SampleContext): Product {
  const { text, name, image, gallery } = context;

  return sampleProduct(context, {
    ...byLinnaro(context),
    id: 'cushion-colline',
    firstTcm: 300301,
    title: `${name('cushion')} Colline`,
    subtitle: '50 × 50 cm',
    categories: ['home', 'textiles'],
    dimensions: [{ index: 0, dimensionType: 'IMAGE', name: name('pattern') }],
    articles: PATTERNS.map((pattern) => ({
      key: pattern,
      subtitle: `${name(pattern)}, 50 × 50 cm`,
      dimensions: [
        {
          ...textValue(0, 'IMAGE', pattern, name(pattern)),
          image: image(`cushion-${pattern}`, 'CUTOUT'),
        },
      ],
      ...priced(context, { now: 2999 }),
      onlineExclusive: true,
      galleryImages: gallery(`cushion-${pattern}`),
    })),
    features: {
      logos: { care: textileCare(context) },
      description: {
        title: text('Eine Landschaft fürs Sofa.', 'A landscape for the sofa.'),
        story: text(
          'Drei Muster auf festem Halbleinen, gefüllt mit Kapok. Der Bezug lässt sich abnehmen.',
          'Three patterns on sturdy linen union, filled with kapok. The cover comes off.',
        ),
      },
    },
  });
}

export function apron(context: SampleContext): Product {
  const { text, name, image, sizeFinderUrl } = context;

  return sampleProduct(context, {
    ...byLinnaro(context),
    id: 'apron-barista',
    firstTcm: 300401,
    title: name('apron'),
    subtitle: name('forest'),
    categories: ['home', 'textiles'],
    dimensions: [{ index: 0, dimensionType: 'SIZE', name: name('size') }],
    articles: ['S', 'M', 'L', 'XL'].map((size) => ({
      key: size.toLowerCase(),
      subtitle: `${name('forest')}, ${size}`,
      dimensions: [textValue(0, 'SIZE', size.toLowerCase(), size)],
      ...priced(context, { now: 3999, old: 4999 }),
      sizeFinderUrl,
      ...(size === 'S' && stock.backSoon),
    })),
    galleryImages: [
      image('apron', 'CUTOUT_STYLED'),
      image('apron-detail', 'MARKETING_STILL'),
      image('apron-scene', 'MARKETING_LIFE'),
    ],
    features: {
      logos: { care: textileCare(context) },
      description: {
        title: text('Für die Frühschicht.', 'For the early shift.'),
        story: text(
          'Schweres Segeltuch, das Spritzer wegsteckt, mit Taschen für Tuch und Tamper.',
          'Heavy canvas that shrugs off splashes, with pockets for a cloth and a tamper.',
        ),
        keyFacts: keyFacts(
          context,
          'Abnehmbare Lederriemen; Nieten aus Messing',
          'Removable leather straps; Brass rivets',
        ),
      },
    },
  });
}
