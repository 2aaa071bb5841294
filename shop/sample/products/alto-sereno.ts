import type { CoffeeData, MarketingModules, Product } from 'cortado-ui/domain';
import { keyFacts, labelled, list, priced, sampleProduct } from '../builders.js';
import { companies } from '../companies.js';
import type { SampleContext } from '../context.js';
import { coffeeNutrition, coffeeWarnings } from '../shared-content.js';
import { coffeeFaq, everyWeeks, packagesOf, type SubscribedCoffee } from '../subscriptions.js';

export const ALTO_SERENO_BEANS: SubscribedCoffee = {
  key: 'whole-bean',
  tcm: '100101',
  beanType: 'WHOLE_BEAN',
  picture: 'coffee-bag',
  grams: 500,
  now: 1499,
  old: 1799,
};
export const ALTO_SERENO_GROUND: SubscribedCoffee = {
  ...ALTO_SERENO_BEANS,
  key: 'ground',
  tcm: '100102',
  beanType: 'GROUND',
  picture: 'coffee-bag-ground',
};
const PADS: SubscribedCoffee = {
  key: 'pads',
  tcm: '100103',
  beanType: 'PAD',
  picture: 'coffee-bag-pads',
  grams: 250,
  now: 899,
};

function coffeeData(context: SampleContext): CoffeeData {
  const { text, imageUrl } = context;

  return {
    intensity: { scaleValue: 4, scaleMax: 6 },
    roastLevel: { scaleValue: 3, scaleMax: 6 },
    texts: { tasteProfile: text('Kakao, Haselnuss, Feige', 'Cocoa, hazelnut, fig') },
    beanOrigins: [
      {
        variety: 'Arabica',
        varietyPercentage: 100,
        varietyFreetext: text('Caturra und Castillo', 'Caturra and Castillo'),
        continents: list(context, 'Südamerika', 'South America'),
        countries: ['CO'],
        cultivationRegion: 'Huila',
        farm: 'Finca El Ejemplo',
        cultivationHeightFrom: 1600,
        cultivationHeightTo: 1800,
        cultivationGround: text('Vulkanischer Lehm', 'Volcanic loam'),
        processingPreparation: text('Gewaschen, sonnengetrocknet', 'Washed, dried in the sun'),
        climaticCondition: text('Milde Tage, kühle Nächte', 'Mild days, cool nights'),
      },
    ],
    preparationRecommendation: [
      {
        title: text('Als Cortado', 'As a cortado'),
        text: text(
          '18 g Kaffee, 28 Sekunden, dazu die gleiche Menge warme Milch.',
          '18 g of coffee, 28 seconds, and the same amount of warm milk.',
        ),
        imageUrl: imageUrl('cortado-glass', 543),
      },
      {
        title: text('Als große Tasse', 'As a long cup'),
        text: text(
          '12 g auf 200 ml Wasser, mittelfein gemahlen, bei 93 °C.',
          '12 g to 200 ml of water, ground medium-fine, at 93 °C.',
        ),
        imageUrl: imageUrl('mug', 543),
      },
    ],
  };
}

const marketingModules = ({ text, image }: SampleContext): MarketingModules => ({
  seals: [
    {
      title: text('Direkt gehandelt', 'Directly traded'),
      text: text(
        'Wir kaufen ohne Zwischenhandel und vereinbaren den Preis vor der Ernte.',
        'We buy without middlemen and agree the price before the harvest.',
      ),
      images: [image('seal-direct-trade')],
      legalLine: text('Beispielsiegel ohne Prüfstelle.', 'A sample seal that no body has issued.'),
    },
    {
      title: text('Im Schatten gewachsen', 'Grown in the shade'),
      text: text(
        'Die Sträucher stehen unter heimischen Bäumen.',
        'The shrubs stand under native trees.',
      ),
      images: [image('seal-shade-grown')],
    },
  ],
  awards: [
    {
      title: text('Goldene Bohne 2026', 'Golden Bean 2026'),
      text: text(
        'Erster Platz unter 48 Caffè Crema.\nDie Jury lobte die Süße und den langen Nachhall.',
        'First of 48 caffè crema roasts.\nThe jury praised its sweetness and long finish.',
      ),
      images: [image('award-gold')],
      legalLine: text('Diese Auszeichnung ist erfunden.', 'This award is invented.'),
    },
  ],
  sustainabilityItems: [
    {
      title: text('Beutel ohne Aluminium', 'A bag without aluminium'),
      text: text(
        'Er besteht aus einem einzigen Material und lässt sich recyceln.',
        'It is made of a single material and can be recycled.',
      ),
      images: [image('seal-recyclable')],
    },
  ],
});

export function altoSereno(context: SampleContext): Product {
  const { text, name, image } = context;
  const intervals = everyWeeks(2, 4, 6, 8);
  const forms = [
    { coffee: ALTO_SERENO_BEANS, label: name('wholeBean') },
    { coffee: ALTO_SERENO_GROUND, label: name('ground') },
    { coffee: PADS, label: name('pads') },
  ];

  return sampleProduct(context, {
    id: 'alto-sereno',
    firstTcm: 100101,
    title: 'Alto Sereno',
    subtitle: 'Caffè Crema',
    brandName: 'Velmora',
    categories: ['coffee', 'beans'],
    manufacturer: companies.velmora,
    warnings: coffeeWarnings(context),
    isCoffee: true,
    articles: forms.map(({ coffee, label }) => ({
      key: coffee.key,
      subtitle: `${label}, ${coffee.grams} g`,
      ...priced(context, { ...coffee, best: coffee.old }),
      flags: [{ flag: 'SUSTAINABLE' }],
      storeReservationAllowed: true,
      galleryImages: [image(coffee.picture, 'CUTOUT')],
      coffeeData: {
        beanType: coffee.beanType,
        general: {
          roaster: 'Velmora Röstwerk',
          packaging: { quantityUnit: 'g', weight: coffee.grams },
        },
      },
    })),
    galleryImages: [
      image('coffee-bag-detail', 'MARKETING_STILL'),
      image('coffee-bag-scene', 'MARKETING_LIFE'),
      image('coffee-beans', 'MARKETING_STILL'),
      image('cortado-glass', 'MARKETING_STILL'),
    ],
    coffeeData: coffeeData(context),
    marketingModules: marketingModules(context),
    features: {
      nutritionalInfo: coffeeNutrition(context),
      description: {
        title: text('Hoch gewachsen, langsam geröstet.', 'Grown high, roasted slowly.'),
        story: text(
          'Auf 1.700 Metern reifen die Kirschen im kolumbianischen Huila besonders langsam. Wir rösten sie 16 Minuten in der Trommel, bis Kakao und Haselnuss hervortreten. Das Ergebnis: eine runde Tasse mit dichter Crema und feiner Süße.',
          'At 1,700 metres in Huila, Colombia, the cherries take their time. We roast them in the drum for 16 minutes, until cocoa and hazelnut come through. The result is a round cup with a dense crema and a gentle sweetness.',
        ),
        keyFacts: keyFacts(
          context,
          'In kleinen Chargen geröstet; Wenig Säure, auch mit Milch ausdrucksvoll',
          'Roasted in small batches; Low in acidity, and holds its own with milk',
        ),
        productTexts: labelled(context, [
          ['Herkunft', 'Origin', 'Huila, Kolumbien', 'Huila, Colombia'],
          ['Bohne', 'Bean', '100 % Arabica', '100% arabica'],
          ['Ideal für', 'Best for', 'Vollautomaten', 'Bean-to-cup'],
        ]),
      },
    },
    subscription: {
      subscriptionType: 'COFFEE',
      subscriptionMasterDataId: 'alto-sereno-subscription',
      minimumNumberOfDeliveries: 1,
      deliveryIntervals: intervals,
      packages: [
        ...packagesOf(context, ALTO_SERENO_BEANS, intervals),
        ...packagesOf(context, ALTO_SERENO_GROUND, intervals, 4),
        ...packagesOf(context, PADS, intervals, 1),
      ],
      faq: coffeeFaq(context),
    },
  });
}
