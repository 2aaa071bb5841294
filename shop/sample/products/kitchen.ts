import type { Product } from 'cortado-ui/domain';
import {
  colourValue,
  keyFacts,
  parcelDelivery,
  priced,
  sampleProduct,
  stock,
  type Colour,
} from '../builders.js';
import { companies } from '../companies.js';
import type { SampleContext } from '../context.js';
import { dataSheetOf, energyLabel } from '../shared-content.js';
import { byOrvani } from './brewers.js';

const MUG_COLOURS: Colour[] = ['slate', 'cream', 'clay', 'forest', 'ochre', 'graphite'];

const tableware = ({ text }: SampleContext) => ({
  brandName: 'Tonvik',
  manufacturer: companies.tonvik,
  warnings: [
    text(
      'Nicht weiterverwenden, wenn ein Sprung zu sehen ist.',
      'Stop using it if you see a crack.',
    ),
  ],
});

export function mug(context: SampleContext): Product {
  const { text, name, gallery } = context;

  return sampleProduct(context, {
    ...tableware(context),
    id: 'mug-fjord',
    firstTcm: 300601,
    title: `${name('mug')} Fjord`,
    subtitle: '350 ml',
    categories: ['home', 'kitchen'],
    dimensions: [{ index: 0, dimensionType: 'COLOR', name: name('colour') }],
    articles: MUG_COLOURS.map((colour) => ({
      key: colour,
      subtitle: `${name(colour)}, 350 ml`,
      dimensions: [colourValue(context, colour)],
      ...priced(context, { now: 1299 }),
      storeReservationAllowed: true,
      galleryImages: gallery(colour === 'slate' ? 'mug' : `mug-${colour}`),
      ...(colour === 'slate' && stock.low),
    })),
    features: {
      description: {
        title: text('Keiner wie der andere.', 'No two alike.'),
        story: text(
          'Jeder Becher wird von Hand in die Glasur getaucht. Der Fuß bleibt roh, damit man den Ton spürt.',
          'Each mug is dipped in its glaze by hand. The foot stays bare, so that you can feel the clay.',
        ),
        keyFacts: keyFacts(
          context,
          'Für Spülmaschine und Mikrowelle; Dicke Wand, die lange warm hält',
          'Safe in the dishwasher and microwave; A thick wall that keeps the heat',
        ),
        sizeMeasurements: { height: 10, diameter: 8.5, unit: 'cm' },
      },
    },
  });
}

export function glasses(context: SampleContext): Product {
  const { text, name, gallery } = context;

  return sampleProduct(context, {
    ...tableware(context),
    id: 'cortado-glasses',
    firstTcm: 300701,
    title: name('glasses'),
    subtitle: `${name('setOfTwo')}, 130 ml`,
    categories: ['home', 'kitchen'],
    // No maximum, so the page offers no quantity.
    articles: [
      {
        ...priced(context, { now: 1499 }),
        maxOrderVolume: undefined,
        isDepotDeliveryPossible: true,
      },
    ],
    galleryImages: gallery('cortado-glasses'),
    features: {
      description: {
        title: text('Halb Kaffee, halb Milch.', 'Half coffee, half milk.'),
        story: text(
          'Genau groß genug für einen doppelten Espresso und ebenso viel Milch.',
          'Just large enough for a double espresso and as much milk again.',
        ),
        hardFacts: { materials: text('Gehärtetes Glas', 'Toughened glass') },
      },
    },
  });
}

export function oven(context: SampleContext): Product {
  const { text, name, gallery, deliveryDates } = context;

  return sampleProduct(context, {
    ...byOrvani(context),
    id: 'oven-forno',
    firstTcm: 200601,
    title: `${name('oven')} Forno`,
    subtitle: `${name('cream')}, 45 l`,
    categories: ['home', 'kitchen'],
    articles: [
      {
        ...priced(context, { now: 27900 }),
        maxOrderVolume: 2,
        bulky: true,
        isReturnableElectronicGood: true,
        documents: [dataSheetOf(context, 'oven')],
        deliveryInfo: {
          parcelType: 'BULKY_PARCEL',
          deliveryDates: deliveryDates(4, 7),
          deliveryTargets: {
            ...parcelDelivery(context).deliveryTargets,
            deliverableByParcelPickup: 'NOT_AVAILABLE',
            deliverableAsAffiliateOrder: 'NOT_AVAILABLE',
            deliverableCrossBorder: 'NOT_AVAILABLE',
          },
        },
      },
    ],
    galleryImages: gallery('oven'),
    features: {
      energyEfficiencyInfo: [energyLabel(context, 'oven', 'A+', ['A+++', 'D'])],
      description: {
        title: text('Brot zum Frühstück.', 'Bread for breakfast.'),
        story: text(
          'Forno ist in sechs Minuten auf 220 Grad und groß genug für einen ganzen Laib.',
          'Forno reaches 220 degrees in six minutes and has room for a whole loaf.',
        ),
        weight: '24 kg',
        sizeMeasurements: { width: 56, height: 42, length: 45, unit: 'cm' },
      },
    },
  });
}
