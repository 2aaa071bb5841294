import type { BeanType, DeliveryInterval, FaqEntry, SubscriptionPackage } from 'cortado-ui/domain';
import { perKilogram } from './builders.js';
import type { SampleContext } from './context.js';

const DISCOUNT_PERCENT = 10;
const GRAMS_PER_CUP = 8;

export const everyWeeks = (...weeks: number[]): DeliveryInterval[] =>
  weeks.map((value) => ({ value, unit: 'week', asIso: `P${value}W` }));

/** The article that a subscription delivers, with its German prices in cents. */
export interface SubscribedCoffee {
  key: string;
  tcm: string;
  beanType: BeanType;
  picture: string;
  grams: number;
  now: number;
  old?: number;
}

/** Packages of one, two and four bags. Two is the popular choice. */
export function packagesOf(
  { price, imageUrl }: SampleContext,
  { key, tcm, beanType, picture, grams, now, old = now }: SubscribedCoffee,
  intervals: DeliveryInterval[],
  unavailableQuantity?: number,
): SubscriptionPackage[] {
  // Where prices show no fraction, the sum of a package must add up without one.
  const step = price(now) % 100 === 0 ? 100 : 1;
  const discounted = Math.round((price(now) * (100 - DISCOUNT_PERCENT)) / 100 / step) * step;

  return [1, 2, 4].map((quantity) => ({
    id: `${key}-${quantity}`,
    title: `${quantity}\u00A0×\u00A0${grams}\u00A0g`,
    imageUrl: imageUrl(picture),
    beanType,
    available: quantity !== unavailableQuantity,
    popularChoice: quantity === 2,
    prices: {
      regularPrice: { amount: quantity * price(old) },
      currentSellingPrice: { amount: quantity * price(now) },
      discountedPrice: { amount: quantity * discounted },
      discountedBasePrice: { amount: perKilogram(discounted, grams), label: 'kg' },
      discountPercentage: DISCOUNT_PERCENT,
    },
    cupsPerDeliveryInterval: intervals.map(({ asIso, value }) => ({
      asIso,
      cups: Math.max(0.5, Math.round((2 * quantity * grams) / GRAMS_PER_CUP / (7 * value)) / 2),
    })),
    recurringArticles: [{ tcm, quantity }],
  }));
}

export const coffeeFaq = ({ text }: SampleContext): FaqEntry[] => [
  {
    question: text('Wie funktioniert das Abo?', 'How does the subscription work?'),
    answer: text(
      '<p>Sie wählen Paket und Lieferintervall. Wir rösten frisch, und Sie sparen bei jeder Lieferung <b>10 %</b>.</p>',
      '<p>Choose a package and an interval. We roast to order, and you save <b>10%</b> on every delivery.</p>',
    ),
  },
  {
    question: text('Kann ich pausieren oder kündigen?', 'Can I pause or cancel?'),
    answer: text(
      '<p>Ja, bis zwei Tage vor der nächsten Lieferung und ohne Gebühr.</p>',
      '<p>Yes, until two days before the next delivery and at no charge.</p>',
    ),
  },
  {
    question: text('Welches Paket passt zu mir?', 'Which package suits me?'),
    answer: text(
      '<p>500 g ergeben etwa 60 Tassen. Für sechs Wochen heißt das:</p><ul><li>ein Beutel für eine Person</li><li>zwei Beutel für zwei</li></ul>',
      '<p>500 g make about 60 cups. Over six weeks that means:</p><ul><li>one bag for one person</li><li>two bags for two</li></ul>',
    ),
  },
];

export const machineFaq = ({ text }: SampleContext): FaqEntry[] => [
  {
    question: text('Gehört die Maschine mir?', 'Is the machine mine?'),
    answer: text(
      '<p>Ja. Sie zahlen sie einmal zum Abo-Preis, und sie kommt mit dem ersten Kaffee.</p>',
      '<p>Yes. You pay for it once, at the subscription price, and it comes with your first coffee.</p>',
    ),
  },
  {
    question: text('Wie lange läuft das Abo?', 'How long does the subscription run?'),
    answer: text(
      '<p>Mindestens <b>zwölf Lieferungen</b>. Danach können Sie jederzeit kündigen.</p>',
      '<p>For at least <b>twelve deliveries</b>. After that you can cancel at any time.</p>',
    ),
  },
];
