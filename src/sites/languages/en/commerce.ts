import { pluralIn } from '../../plural.js';

const plural = /* @__PURE__ */ pluralIn('en');

export const commerce = {
  price: {
    current: 'Current price',
    previous: 'Previous price',
    regular: (amount: string) => `Regular price ${amount}`,
    withoutSubscription: (amount: string) => `${amount} price without coffee subscription`,
    from: (amount: string) => `from ${amount}`,
    lowest: (amount: string) => `Lowest price in the last 30 days: ${amount}`,
    percent: (value: string) => `${value}%`,
    freeShipping: 'Free delivery',
    monthly: 'a month',
    footnote: 'Footnote',
    footnotes: 'Notes on prices',
  },
  vatNote: {
    plusShipping: 'incl. VAT, plus',
    shipping: 'delivery',
    included: 'incl. VAT,',
    freeShipping: 'free delivery',
  },
  productFlags: {
    soldOut: 'Sold out',
    soldOutOnline: 'Sold out online',
    preOrder: 'Pre-order',
    preOrderFrom: (date: string) => `Pre-order from ${date}`,
    availableSoon: 'Coming soon',
    subscriptionDiscount: (percent: string) => `${percent} on subscription`,
    lowAvailability: 'Only a few left',
    new: 'New',
    sustainable: 'Sustainable',
    cardOnly: 'Card exclusive',
  },
  rating: {
    stars: (value: string, max: number) => `${value} out of ${max} stars`,
    scale: (value: string, max: number) => `${value} of ${max}`,
    count: (count: number) => `${count} ${plural(count, { one: 'review', other: 'reviews' })}`,
  },
  ratingHistogram: {
    outOf: (max: number) => `out of ${max}`,
    stars: (count: number) => `${count} ${plural(count, { one: 'star', other: 'stars' })}`,
    recommended: (count: number, total: number) => `Recommended by ${count} of ${total}`,
    authenticity: 'How we check reviews',
    filter: 'Filter by stars',
    reset: 'Show all reviews',
  },
  reviewCard: {
    helpful: 'Helpful',
    bought: (variant: string) => `Bought: ${variant}`,
  },
  energyLabel: {
    name: (label: string, best: string, worst: string) =>
      `Energy efficiency class ${label} on a scale from ${best} to ${worst}`,
    title: 'Energy label',
    database: 'View in the EU product database (EPREL)',
    dataSheet: 'Product information sheet',
  },
  chargerLabel: {
    included: 'Charger included',
    notIncluded: 'Charger not included',
    power: (watts: string) => `Charging power ${watts}\u00a0W`,
  },
  coffeeFlavour: {
    intensity: 'Intensity',
    roastLevel: 'Roast',
    acid: 'Acidity',
    body: 'Body',
    taste: 'Taste',
  },
  variantPicker: {
    backInStock: 'Notify me',
    unavailable: 'Currently unavailable',
  },
  availability: {
    available: 'In stock',
    shortage: 'Only a few left',
    notavailable: 'Currently unavailable',
    delivery: (dates: string) => `Delivery ${dates}`,
  },
  hirePurchase: {
    term: 'Term',
    months: (count: number) => `${count} ${plural(count, { one: 'month', other: 'months' })}`,
    instalments: 'Monthly instalments',
    netAmount: 'Amount of credit',
    borrowingRate: 'Borrowing rate (fixed, a year)',
    annualRate: 'Annual percentage rate',
    interest: 'Interest',
    total: 'Total amount payable',
    rounded: 'The instalment is rounded.',
    lender: 'Lender',
    warning: 'Caution! Borrowing money costs money.',
  },
};
