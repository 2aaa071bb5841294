import type { Product } from 'cortado-ui/domain';
import { keyFacts, priced, sampleProduct, textValue } from '../builders.js';
import { companies } from '../companies.js';
import type { SampleContext } from '../context.js';

const BY_THE_SHOP = { brandName: 'Cortado', manufacturer: companies.cortado };

export function giftCard(context: SampleContext): Product {
  const { text, name, gallery, value, money } = context;

  return sampleProduct(context, {
    ...BY_THE_SHOP,
    id: 'gift-card',
    firstTcm: 500101,
    title: name('giftCard'),
    subtitle: money(value(2500)),
    categories: ['gifts'],
    warnings: [
      text(
        'Geben Sie Kartennummer und PIN nicht an Fremde weiter.',
        'Do not give the card number or PIN to strangers.',
      ),
    ],
    freeShipping: true,
    dimensions: [{ index: 0, dimensionType: 'OTHER', name: name('amount') }],
    articles: Object.entries({ small: 2500, medium: 5000, large: 10_000 }).map(
      ([key, euroCents]) => ({
        key,
        productType: 'GIFT_CARD',
        subtitle: money(value(euroCents)),
        dimensions: [textValue(0, 'OTHER', key, money(value(euroCents)))],
        price: { amount: value(euroCents) },
        onlineExclusive: true,
      }),
    ),
    galleryImages: gallery('gift-card'),
    features: {
      description: {
        title: text('Viele gute Morgen.', 'Many good mornings.'),
        story: text(
          'Die Karte kommt im Umschlag und gilt drei Jahre, im Shop und in jeder Filiale.',
          'The card comes in an envelope and is good for three years, online and in every branch.',
        ),
      },
    },
  });
}

export function course(context: SampleContext): Product {
  const { text, name, gallery } = context;

  return sampleProduct(context, {
    ...BY_THE_SHOP,
    id: 'barista-course',
    firstTcm: 500201,
    title: name('course'),
    subtitle: name('eightLessons'),
    categories: ['gifts'],
    warnings: [
      text(
        'Beim Üben mit Dampf besteht Verbrühungsgefahr.',
        'Steam can scald you while you practise.',
      ),
    ],
    articles: [
      {
        ...priced(context, { now: 4900 }),
        maxOrderVolume: 5,
        isShippedDigitally: true,
        onlineExclusive: true,
      },
    ],
    galleryImages: gallery('course'),
    features: {
      description: {
        title: text('Vom ersten Shot zum Herz.', 'From first shot to first heart.'),
        story: text(
          'Acht kurze Filme über Mahlgrad, Milch und eine ruhige Hand. Der Zugang kommt per E-Mail.',
          'Eight short films about grind, milk and a steady hand. Your access arrives by email.',
        ),
        keyFacts: keyFacts(
          context,
          'Zwei Stunden Video mit Untertiteln; Unbegrenzt abrufbar',
          'Two hours of video with subtitles; Yours to watch for good',
        ),
      },
    },
  });
}
