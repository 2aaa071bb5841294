import type { Product } from 'cortado-ui/domain';
import { keyFacts, list, priced, sampleProduct, stock } from '../builders.js';
import { companies } from '../companies.js';
import type { SampleContext } from '../context.js';
import { applianceWarnings, repairable } from '../shared-content.js';

export const byOrvani = (context: SampleContext) => ({
  brandName: 'Orvani',
  manufacturer: companies.orvani,
  warnings: applianceWarnings(context),
});

export function filterMachine(context: SampleContext): Product {
  const { text, name, gallery } = context;

  return sampleProduct(context, {
    ...byOrvani(context),
    id: 'filter-machine-goccia',
    firstTcm: 200201,
    title: `${name('filterMachine')} Goccia`,
    subtitle: `${name('slate')}, 1250 ml`,
    categories: ['machines'],
    hirePurchaseTerms: { lender: companies.lender },
    articles: [
      {
        ...priced(context, { now: 12999, old: 16999, best: 14999 }),
        maxOrderVolume: 3,
        isHirePurchasePossible: true,
        isReturnableElectronicGood: true,
        isDepotDeliveryPossible: true,
      },
    ],
    galleryImages: gallery('filter-machine'),
    features: {
      logos: { information: [repairable(context)] },
      coffeeTechnicalDetails: {
        power: '1520 W',
        numberOfCupsMax: 10,
        coffeeFilterSize: '1 × 4',
        capacity: '1250 ml',
        brewingTemperature: '92–96 °C',
        brewingDuration: '6 min',
        adjustableDrinkQuantity: false,
      },
      description: {
        title: text('Wie von Hand, nur ohne Sie.', 'Like pouring by hand, without you.'),
        story: text(
          'Goccia lässt das Kaffeemehl erst quellen und gießt dann in kleinen Schwällen auf.',
          'Goccia lets the grounds bloom first, then pours in short pulses.',
        ),
        machineWarranty: text('Fünf Jahre Garantie', 'Five years’ warranty'),
      },
    },
  });
}

export function grinder(context: SampleContext): Product {
  const { text, name, gallery } = context;

  return sampleProduct(context, {
    ...byOrvani(context),
    id: 'grinder-macina',
    firstTcm: 200301,
    title: `${name('grinder')} Macina`,
    subtitle: `${name('graphite')}, USB-C`,
    categories: ['machines'],
    warnings: [
      text('Nicht in das laufende Mahlwerk greifen.', 'Keep fingers away from the moving burrs.'),
    ],
    articles: [
      {
        ...priced(context, { now: 6999 }),
        isCardOnly: true,
        maxOrderVolume: 2,
        isReturnableElectronicGood: true,
      },
    ],
    galleryImages: gallery('grinder'),
    features: {
      charger: { isIncluded: true, minWatts: 5, maxWatts: 15 },
      coffeeTechnicalDetails: {
        grinder: text('Kegelmahlwerk aus Stahl, 38 mm', 'Conical steel burrs, 38 mm'),
        grindingDegreeSettings: 36,
        beanContainerCapacity: '30 g',
        groundsContainerCapacity: '35 g',
        batteryTime: '40 min',
      },
      description: {
        title: text('Frisch gemahlen, überall.', 'Freshly ground, anywhere.'),
        story: text(
          'Ein Knopfdruck, und Macina mahlt, bis keine Bohne mehr da ist. Nur mit der Cortado Card.',
          'Press once, and Macina grinds until the last bean is gone. Only with the Cortado Card.',
        ),
        deliveryScope: list(
          context,
          'Mühle; Netzteil und Kabel; Pinsel',
          'Grinder; Charger and cable; Brush',
        ),
        sizeMeasurements: { height: 21, diameter: 7.5, unit: 'cm' },
      },
    },
  });
}

export function kettle(context: SampleContext): Product {
  const { text, name, gallery, inWorkingDays } = context;

  return sampleProduct(context, {
    ...byOrvani(context),
    id: 'kettle-cigno',
    firstTcm: 200401,
    title: `${name('kettle')} Cigno`,
    subtitle: `${name('forest')}, 900 ml`,
    categories: ['home', 'kitchen'],
    articles: [
      {
        ...priced(context, { now: 8999 }),
        ...stock.backSoon,
        flags: [
          { flag: 'PRE_ORDER_FROM', payload: inWorkingDays(16) },
          { flag: 'NEW' },
          { flag: 'SUSTAINABLE' },
        ],
        onlineExclusive: true,
        isReturnableElectronicGood: true,
      },
    ],
    galleryImages: gallery('kettle'),
    features: {
      coffeeTechnicalDetails: { power: '1200 W', capacity: '900 ml', cableLength: '75 cm' },
      description: {
        title: text('Aufs Grad genau.', 'Right to the degree.'),
        story: text(
          'Der Schwanenhals gießt einen ruhigen, dünnen Strahl, und der Sockel hält die Temperatur eine Stunde lang.',
          'The gooseneck pours a thin, steady stream, and the base holds the temperature for an hour.',
        ),
      },
    },
  });
}

export function mokaPot(context: SampleContext): Product {
  const { text, name, gallery } = context;

  return sampleProduct(context, {
    ...byOrvani(context),
    id: 'moka-pot-classica',
    firstTcm: 200501,
    title: `${name('mokaPot')} Classica`,
    subtitle: `${name('clay')}, 240 ml`,
    categories: ['home', 'kitchen'],
    warnings: [
      text(
        'Nie ohne Wasser erhitzen und nicht heiß öffnen.',
        'Never heat it without water or open it while hot.',
      ),
    ],
    articles: [
      {
        ...priced(context, { now: 2999 }),
        ...stock.unavailable,
        flags: [{ flag: 'SOLD_OUT_ONLINE' }],
        storeReservationAllowed: true,
        isDepotDeliveryPossible: true,
      },
    ],
    galleryImages: gallery('moka-pot'),
    features: {
      description: {
        title: text('Das Geräusch vom Sonntag.', 'The sound of Sunday.'),
        story: text(
          'Wasser unten, Kaffee in die Mitte, fünf Minuten Geduld. Mehr braucht die Classica nicht.',
          'Water below, coffee in the middle, five minutes of patience. The Classica needs nothing else.',
        ),
        keyFacts: keyFacts(
          context,
          'Für vier kleine Tassen; Auch für Induktion',
          'Makes four small cups; Works on induction too',
        ),
      },
    },
  });
}
