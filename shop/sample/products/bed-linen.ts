import type { Article, Product } from 'cortado-ui/domain';
import {
  colourValue,
  keyFacts,
  labelled,
  priced,
  sampleProduct,
  stock,
  textValue,
  type Colour,
} from '../builders.js';
import { companies } from '../companies.js';
import type { SampleContext } from '../context.js';
import { testedTextile, textileCare, textileWarnings } from '../shared-content.js';

const SIZES = {
  '135x200': { now: 7999, old: 9999, best: 9999 },
  '155x220': { now: 9499, old: 11999, best: 10999 },
  '200x200': { now: 11999, old: 14999, best: 14999 },
  '240x220': { now: 14999 },
};

/** Not every colour comes in every size, and every kind of availability occurs. */
const MATRIX: [Colour, keyof typeof SIZES, Partial<Article>?][] = [
  ['clay', '135x200'],
  ['clay', '155x220', stock.low],
  ['clay', '200x200', stock.backSoon],
  ['clay', '240x220', stock.unavailable],
  ['sage', '135x200'],
  ['sage', '155x220'],
  ['sage', '200x200', stock.soldOut],
  ['sage', '240x220'],
  ['ecru', '155x220'],
  ['ecru', '200x200'],
  ['slate', '135x200', stock.backSoon],
  ['slate', '155x220', stock.backSoon],
];

export function bedLinen(context: SampleContext): Product {
  const { text, name, image, gallery } = context;

  return sampleProduct(context, {
    id: 'bed-linen-sora',
    firstTcm: 300101,
    title: `${name('bedLinen')} Sora`,
    subtitle: '165 g/m²',
    brandName: 'Linnaro',
    categories: ['home', 'textiles'],
    manufacturer: companies.linnaro,
    warnings: textileWarnings(context),
    dimensions: [
      { index: 0, dimensionType: 'COLOR', name: name('colour') },
      { index: 1, dimensionType: 'BED_SIZE', name: name('size') },
    ],
    articles: MATRIX.map(([colour, size, availability]) => {
      const sizeText = `${size.replace('x', ' × ')} cm`;

      return {
        key: `${colour}-${size}`,
        subtitle: `${name(colour)}, ${sizeText}`,
        dimensions: [colourValue(context, colour), textValue(1, 'BED_SIZE', size, sizeText)],
        ...priced(context, SIZES[size]),
        maxOrderVolume: 5,
        flags: [{ flag: 'SUSTAINABLE' }],
        sizeFinderUrl: context.sizeFinderUrl,
        storeReservationAllowed: true,
        isDepotDeliveryPossible: true,
        galleryImages: gallery(`bed-linen-${colour}`),
        ...availability,
      };
    }),
    marketingModules: {
      materialScienceItems: [
        {
          title: text('Leinen', 'Linen'),
          text: text(
            'Die hohle Flachsfaser nimmt Feuchtigkeit auf und gibt sie schnell wieder ab. Darum kühlt Leinen im Sommer und wärmt im Winter.',
            'The hollow flax fibre takes up moisture and lets it go quickly. That is why linen is cool in summer and warm in winter.',
          ),
          images: [image('bed-linen-ecru-detail')],
        },
      ],
      sustainabilityItems: [
        {
          title: text('Flachs aus Europa', 'Flax from Europe'),
          text: text(
            'Er wächst in der Normandie ohne Bewässerung und wird in Portugal gewebt.',
            'It grows in Normandy without irrigation and is woven in Portugal.',
          ),
          images: [image('seal-flax')],
          legalLine: text(
            'Beispielsiegel ohne Prüfstelle.',
            'A sample seal that no body has issued.',
          ),
        },
      ],
    },
    features: {
      logos: { care: textileCare(context), quality: [testedTextile(context)] },
      description: {
        title: text('Weich von der ersten Nacht an.', 'Soft from the first night.'),
        story: text(
          'Sora wird nach dem Weben mit Steinen gewaschen. So fällt das Leinen locker, braucht kein Bügeleisen und wird über die Jahre nur schöner.',
          'Sora is washed with stones after weaving. The linen drapes loosely, needs no iron and only gets better over the years.',
        ),
        keyFacts: keyFacts(
          context,
          'Bettbezug und Kissenbezug; Verdeckte Knopfleiste; Vorgewaschen, läuft nicht ein',
          'Duvet cover and pillowcase; Concealed buttons; Prewashed, so it will not shrink',
        ),
        productTexts: labelled(context, [
          ['Flachs aus', 'Flax from', 'Frankreich', 'France'],
          ['Gewebt in', 'Woven in', 'Portugal'],
          ['Gewebe', 'Fabric', '165 g/m²'],
        ]),
        hardFacts: {
          materials: text('100 % Leinen', '100% linen'),
          colours: text('Garngefärbt', 'Yarn-dyed'),
          otherInstructions: text(
            'Kleine Verdickungen gehören zum Leinen.',
            'Small slubs are natural to linen.',
          ),
          others: labelled(context, [['Knöpfe', 'Buttons', 'Steinnuss', 'Corozo']]),
        },
      },
    },
  });
}
