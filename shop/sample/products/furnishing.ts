import type { Product } from 'cortado-ui/domain';
import { priced, sampleProduct } from '../builders.js';
import { companies } from '../companies.js';
import type { SampleContext } from '../context.js';
import { dataSheetOf, energyLabel } from '../shared-content.js';

const HOME_DELIVERY_ONLY = {
  deliverableToBillingAddress: 'AVAILABLE',
  deliverableToDifferingAddress: 'AVAILABLE',
  deliverableByParcelPickup: 'NOT_AVAILABLE',
  deliverableCrossBorder: 'NOT_AVAILABLE',
  deliverableAsAffiliateOrder: 'NOT_VISIBLE',
} as const;

export function lamp(context: SampleContext): Product {
  const { text, name, gallery, deliveryDates } = context;

  return sampleProduct(context, {
    id: 'lamp-luna',
    firstTcm: 300801,
    title: `${name('lamp')} Luna`,
    subtitle: `${name('ochre')}, LED`,
    brandName: 'Tonvik',
    categories: ['home', 'furnishing'],
    manufacturer: companies.tonvik,
    warnings: [text('Nur für trockene Innenräume.', 'For dry indoor rooms only.')],
    articles: [
      {
        ...priced(context, { now: 7999 }),
        maxOrderVolume: 4,
        isExternalDistributor: true,
        externalArticleNumber: 'LUM-4471',
        externalWarranty: text(
          'Zwei Jahre Garantie durch Lumetta',
          'Two years’ warranty from Lumetta',
        ),
        documents: [dataSheetOf(context, 'lamp')],
        deliveryInfo: {
          parcelType: 'REGULAR_PARCEL',
          deliveryDates: deliveryDates(3, 6),
          deliveryTargets: HOME_DELIVERY_ONLY,
          externalDeliveryService: 'Lumetta Express',
        },
      },
    ],
    galleryImages: gallery('lamp'),
    features: {
      energyEfficiencyInfo: [energyLabel(context, 'lamp', 'D')],
      description: {
        title: text('Licht für die erste Stunde.', 'Light for the first hour.'),
        story: text(
          'Der Schirm wirft warmes Licht auf den Tisch und nie in die Augen. Gedimmt wird am Messingknopf.',
          'The shade casts warm light on the table and never in your eyes. The brass button dims it.',
        ),
        externalDistributors: [companies.distributor],
        sizeMeasurements: { height: 38, diameter: 30, unit: 'cm' },
      },
    },
  });
}

export function sideboard(context: SampleContext): Product {
  const { text, name, gallery, deliveryDates } = context;

  return sampleProduct(context, {
    id: 'sideboard-havn',
    firstTcm: 300901,
    title: `${name('sideboard')} Havn`,
    subtitle: `${name('oak')}, 160 cm`,
    brandName: 'Tonvik',
    categories: ['home', 'furnishing'],
    manufacturer: companies.tonvik,
    warnings: [
      text(
        'Kippgefahr: mit dem beiliegenden Beschlag an der Wand befestigen.',
        'It can tip over: fix it to the wall with the bracket supplied.',
      ),
    ],
    hirePurchaseTerms: {
      interestPercent: 6.99,
      months: 24,
      monthOptions: [6, 12, 24, 36],
      lender: companies.lender,
    },
    articles: [
      {
        ...priced(context, { now: 114900 }),
        maxOrderVolume: 2,
        shipper: true,
        isHirePurchasePossible: true,
        deliveryInfo: {
          parcelType: 'SHIPPER',
          deliveryDates: deliveryDates(10, 15),
          deliveryTargets: HOME_DELIVERY_ONLY,
          externalDeliveryService: text('Spedition Muster', 'Sample Freight'),
        },
      },
    ],
    galleryImages: gallery('sideboard'),
    features: {
      description: {
        title: text('Platz für die Kaffeeecke.', 'Room for a coffee corner.'),
        story: text(
          'Massive, geölte Eiche mit zwei Lamellentüren und drei leise laufenden Schubladen.',
          'Solid oiled oak, with two slatted doors and three quiet drawers.',
        ),
        deliveryInfo: text(
          'Die Spedition vereinbart einen Termin und trägt das Möbel an seinen Platz.',
          'The carrier arranges a day with you and brings it to its place.',
        ),
        deliveryScopeFreeText: text(
          'Montiert, ohne Dekoration.',
          'Assembled, without the decoration.',
        ),
        weight: '58 kg',
        sizeMeasurements: { width: 160, height: 82, length: 45, unit: 'cm' },
      },
    },
  });
}

export function radio(context: SampleContext): Product {
  const { text, name, gallery } = context;

  return sampleProduct(context, {
    id: 'radio-onda',
    firstTcm: 400201,
    title: `${name('radio')} Onda`,
    subtitle: 'DAB+, Bluetooth',
    brandName: 'Nuvell',
    categories: ['technology'],
    manufacturer: companies.nuvell,
    warnings: [text('Vor Spritzwasser schützen.', 'Keep it away from splashing water.')],
    articles: [{ flags: [{ flag: 'NEW' }], deliveryInfo: undefined }],
    galleryImages: gallery('radio'),
    features: {
      safety: { responsiblePerson: companies.nuvellEurope },
      description: {
        title: text('Zwei Knöpfe, sonst nichts.', 'Two knobs and nothing else.'),
        story: text(
          'Ein warmer Klang aus einem Gehäuse aus Nussbaum. Der Preis steht noch nicht fest.',
          'A warm sound from a walnut case. Its price has not been set yet.',
        ),
      },
    },
  });
}
