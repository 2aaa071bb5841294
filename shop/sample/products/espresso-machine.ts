import type { CoffeeTechnicalDetails, Product } from 'cortado-ui/domain';
import {
  colourValue,
  keyFacts,
  labelled,
  list,
  priced,
  sampleProduct,
  stock,
} from '../builders.js';
import { companies } from '../companies.js';
import type { SampleContext } from '../context.js';
import { applianceWarnings, repairable } from '../shared-content.js';
import { everyWeeks, machineFaq, packagesOf } from '../subscriptions.js';
import { ALTO_SERENO_BEANS, ALTO_SERENO_GROUND } from './alto-sereno.js';

const COLOURS = [
  ['cream', 'espresso-machine'],
  ['forest', 'espresso-machine-forest'],
  ['graphite', 'espresso-machine-graphite'],
] as const;

function technicalDetails(context: SampleContext): CoffeeTechnicalDetails {
  const { text } = context;

  return {
    power: '1450 W',
    voltage: '220–240 V',
    frequency: '50/60 Hz',
    operatingMode: text('Siebträger mit Thermoblock', 'Portafilter with thermoblock'),
    numberOfCupsMax: 2,
    numberOfCupsFreeText: text('Zwei Espressi gleichzeitig', 'Two espressos at once'),
    waterTankCapacity: text('1,8 l', '1.8 l'),
    milkContainerCapacity: '350 ml',
    capsuleContainerCapacity: text('8 Kapseln, mit Adapter', '8 capsules, with the adapter'),
    cableLength: '110 cm',
    adjustableDrinkQuantity: true,
    pumpPressure: '15 bar',
    brewingTemperature: '90–96 °C',
    brewingDuration: '25–30 s',
    functions: {
      rangeOfDrinks: ['Espresso', 'Cortado', 'Cappuccino', 'Americano'],
      functions: list(
        context,
        'Vorbrühen; Dampfdüse; Tassenwärmer',
        'Pre-infusion; Steam wand; Cup warmer',
      ),
      functionsFreeText: text(
        'Schaltet sich nach 20 Minuten ab.',
        'Switches off after 20 minutes.',
      ),
    },
    cleaning: {
      cleaningProgram: list(context, 'Rückspülen; Entkalken', 'Backflush; Descale'),
      cleaningInfo: text(
        'Die Tropfschale darf in die Spülmaschine.',
        'The drip tray is dishwasher safe.',
      ),
    },
  };
}

export function espressoMachine(context: SampleContext): Product {
  const { text, name, image, gallery, price } = context;
  const intervals = everyWeeks(4, 6, 8);

  return sampleProduct(context, {
    id: 'espresso-machine-uno',
    firstTcm: 200101,
    title: `${name('espressoMachine')} Uno`,
    subtitle: '15 bar',
    brandName: 'Orvani',
    categories: ['machines'],
    manufacturer: companies.orvani,
    warnings: applianceWarnings(context),
    freeShipping: true,
    hirePurchaseTerms: {
      interestPercent: 6.99,
      months: 12,
      monthOptions: [3, 6, 12, 24],
      lender: companies.lender,
    },
    dimensions: [{ index: 0, dimensionType: 'COLOR', name: name('colour') }],
    articles: COLOURS.map(([colour, picture]) => ({
      key: colour,
      subtitle: `${name(colour)}, 15 bar`,
      dimensions: [colourValue(context, colour)],
      ...priced(context, { now: 44900 }),
      shippingCosts: 0,
      maxOrderVolume: 2,
      flags: [{ flag: 'NEW' }],
      isHirePurchasePossible: true,
      isReturnableElectronicGood: true,
      storeReservationAllowed: true,
      isDepotDeliveryPossible: true,
      galleryImages: gallery(picture),
      ...(colour === 'graphite' && { ...stock.low, maxOrderVolume: 1 }),
    })),
    galleryImages: [image('cortado-glass', 'MARKETING_STILL')],
    marketingModules: {
      awards: [
        {
          title: text('Formpreis 2026', 'Form Prize 2026'),
          text: text(
            'Für eine Bedienung ohne Display.\nKategorie Küche.',
            'For controls that need no screen.\nKitchen category.',
          ),
          images: [image('award-design')],
          legalLine: text('Diese Auszeichnung ist erfunden.', 'This award is invented.'),
        },
      ],
    },
    features: {
      coffeeTechnicalDetails: technicalDetails(context),
      logos: { information: [repairable(context)] },
      description: {
        title: text('Die kleine Bar für zu Hause.', 'A small bar of your own.'),
        story: text(
          'In 40 Sekunden ist die Uno auf Temperatur. Das Manometer zeigt, ob der Mahlgrad stimmt, und die Dampfdüse schäumt Milch so fein, dass ein Herz darauf stehen bleibt.',
          'The Uno is up to heat in 40 seconds. Its gauge tells you whether the grind is right, and its wand steams milk fine enough to hold a heart.',
        ),
        keyFacts: keyFacts(
          context,
          '58-mm-Siebträger mit Nussbaumgriff; Temperatur in drei Stufen; Nur 24 cm breit',
          '58 mm portafilter with a walnut handle; Three temperature settings; Only 24 cm wide',
        ),
        productTexts: labelled(context, [
          ['Aufheizzeit', 'Heats up in', '40 Sekunden', '40 seconds'],
          ['Druck', 'Pressure', '15 bar'],
          ['Ideal für', 'Best for', 'Espresso'],
        ]),
        hardFacts: { materials: text('Edelstahl, Nussbaum', 'Stainless steel, walnut') },
        offers: labelled(context, [
          [
            'Zum Start',
            'To get you started',
            '<p>Der <b>Tamper aus Nussbaum</b> liegt gratis bei.</p>',
            '<p>A <b>walnut tamper</b> comes free in the box.</p>',
          ],
        ]),
        deliveryScope: list(
          context,
          'Siebträger mit zwei Sieben; Milchkännchen; Kapseladapter',
          'Portafilter with two baskets; Milk jug; Capsule adapter',
        ),
        deliveryScopeFreeText: text('Die Tassen gehören nicht dazu.', 'The cups are not included.'),
        weight: text('8,2 kg', '8.2 kg'),
        sizeMeasurements: { width: 24, height: 33, length: 31, unit: 'cm' },
        machineWarranty: text('36 Monate Garantie', '36 months’ warranty'),
      },
    },
    subscription: {
      subscriptionType: 'MACHINE',
      subscriptionMasterDataId: 'uno-subscription',
      minimumNumberOfDeliveries: 12,
      machinePrice: { amount: price(29900) },
      deliveryIntervals: intervals,
      packages: [
        ...packagesOf(context, ALTO_SERENO_BEANS, intervals),
        ...packagesOf(context, ALTO_SERENO_GROUND, intervals, 4),
      ],
      faq: machineFaq(context),
    },
  });
}
