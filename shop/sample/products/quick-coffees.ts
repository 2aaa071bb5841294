import type { Product } from 'cortado-ui/domain';
import { priced } from '../builders.js';
import type { SampleContext } from '../context.js';
import { coffeeProduct, flavour } from './coffee-product.js';

export function notturno(context: SampleContext): Product {
  const { text, name, gallery } = context;

  return coffeeProduct(context, {
    id: 'notturno',
    firstTcm: 100401,
    title: 'Notturno Espresso',
    subtitle: `${name('tenCapsules')}, 55 g`,
    categories: ['coffee', 'capsules'],
    articles: [
      {
        ...priced(context, { now: 399, grams: 55 }),
        maxOrderVolume: 20,
        storeReservationAllowed: true,
      },
    ],
    galleryImages: gallery('capsule-box'),
    coffeeData: {
      ...flavour(6, 5, text('Zartbitter, Lakritz', 'Dark chocolate, liquorice')),
      beanType: 'CAPSULE',
    },
    features: {
      description: {
        title: text('Der Letzte des Abends.', 'The last one of the evening.'),
        story: text(
          'Unsere dunkelste Röstung, für 25 ml mit fester Crema.',
          'Our darkest roast, for 25 ml under a firm crema.',
        ),
        hardFacts: {
          ingredients: text('Röstkaffee, gemahlen', 'Roasted coffee, ground'),
          allergyInformation: text('Ohne Gluten und Laktose', 'Free of gluten and lactose'),
        },
      },
    },
  });
}

export function aurora(context: SampleContext): Product {
  const { text, name, gallery } = context;

  return coffeeProduct(context, {
    id: 'aurora',
    firstTcm: 100501,
    title: 'Aurora Lungo',
    subtitle: `${name('tenCapsules')}, 55 g`,
    categories: ['coffee', 'capsules'],
    // It was cheaper within the last 30 days, so most sites may not call this a discount.
    articles: [
      { ...priced(context, { now: 349, old: 449, best: 299, grams: 55 }), maxOrderVolume: 20 },
    ],
    galleryImages: gallery('capsule-box-coral'),
    coffeeData: {
      ...flavour(3, 2, text('Biskuit, Aprikose', 'Biscuit, apricot')),
      beanType: 'CAPSULE',
    },
    features: {
      description: {
        title: text('Ein sanfter Anfang.', 'A gentle start.'),
        story: text(
          'Gröber gemahlen, damit auch 110 ml mild und süß bleiben.',
          'Ground more coarsely, so that even 110 ml stay mild and sweet.',
        ),
      },
    },
  });
}

export function pronto(context: SampleContext): Product {
  const { text, name, gallery } = context;

  return coffeeProduct(context, {
    id: 'pronto',
    firstTcm: 100601,
    title: `Pronto ${name('instantCoffee')}`,
    subtitle: '100 g',
    categories: ['coffee'],
    articles: [priced(context, { now: 599, old: 749, best: 749, isPromotion: true, grams: 100 })],
    galleryImages: gallery('jar'),
    // Without a roast level the page shows no flavour.
    coffeeData: { beanType: 'INSTANT', intensity: { scaleValue: 3, scaleMax: 6 } },
    features: {
      description: {
        title: text('Ein Löffel genügt.', 'One spoonful will do.'),
        story: text(
          'Gefriergetrockneter Arabica für Zelt, Büro und Tiramisu. Ein Glas ergibt 50 Tassen.',
          'Freeze-dried arabica for the tent, the office and tiramisu. One jar makes 50 cups.',
        ),
      },
    },
  });
}
