import type { CommerceMessages } from '../../messages.js';
import { pluralIn } from '../../plural.js';

const plural = /* @__PURE__ */ pluralIn('da');

export const commerce: CommerceMessages = {
  price: {
    current: 'Aktuel pris',
    previous: 'Førpris',
    regular: (amount) => `Normalpris ${amount}`,
    withoutSubscription: (amount) => `${amount} pris uden kaffeabonnement`,
    from: (amount) => `fra ${amount}`,
    lowest: (amount) => `Laveste pris de seneste 30 dage: ${amount}`,
    percent: (value) => `${value}\u00a0%`,
    freeShipping: 'Gratis fragt',
    monthly: 'om måneden',
    footnote: 'Fodnote',
    footnotes: 'Noter til priserne',
  },
  vatNote: {
    plusShipping: 'inkl. moms, ekskl.',
    shipping: 'fragt',
    included: 'inkl. moms,',
    freeShipping: 'gratis fragt',
  },
  productFlags: {
    soldOut: 'Udsolgt',
    soldOutOnline: 'Udsolgt online',
    preOrder: 'Forudbestil',
    preOrderFrom: (date) => `Forudbestil fra ${date}`,
    availableSoon: 'Kommer snart',
    subscriptionDiscount: (percent) => `${percent} med abonnement`,
    lowAvailability: 'Kun få tilbage',
    new: 'Nyhed',
    sustainable: 'Bæredygtig',
    cardOnly: 'Kun med kundekort',
  },
  rating: {
    stars: (value, max) => `${value} ud af ${max} stjerner`,
    scale: (value, max) => `${value} af ${max}`,
    count: (count) => `${count} ${plural(count, { one: 'anmeldelse', other: 'anmeldelser' })}`,
  },
  ratingHistogram: {
    outOf: (max) => `ud af ${max}`,
    stars: (count) => `${count} ${plural(count, { one: 'stjerne', other: 'stjerner' })}`,
    recommended: (count, total) => `${count} ud af ${total} anbefaler varen`,
    authenticity: 'Sådan kontrollerer vi anmeldelser',
    filter: 'Filtrér efter stjerner',
    reset: 'Vis alle anmeldelser',
  },
  reviewCard: {
    helpful: 'Nyttig',
    bought: (variant) => `Købt: ${variant}`,
  },
  energyLabel: {
    name: (label, best, worst) =>
      `Energieffektivitetsklasse ${label} på en skala fra ${best} til ${worst}`,
    title: 'Energimærke',
    database: 'Se i EU’s produktdatabase (EPREL)',
    dataSheet: 'Produktdatablad',
  },
  chargerLabel: {
    included: 'Oplader medfølger',
    notIncluded: 'Oplader medfølger ikke',
    power: (watts) => `Ladeeffekt ${watts}\u00a0W`,
  },
  coffeeFlavour: {
    intensity: 'Intensitet',
    roastLevel: 'Ristning',
    acid: 'Syrlighed',
    body: 'Fylde',
    taste: 'Smag',
  },
  variantPicker: {
    backInStock: 'Giv mig besked',
    unavailable: 'Ikke på lager',
  },
  availability: {
    available: 'På lager',
    shortage: 'Kun få tilbage',
    notavailable: 'Ikke på lager',
    delivery: (dates) => `Levering ${dates}`,
  },
  hirePurchase: {
    term: 'Løbetid',
    months: (count) => `${count} ${plural(count, { one: 'måned', other: 'måneder' })}`,
    instalments: 'Månedlige ydelser',
    netAmount: 'Samlet kreditbeløb',
    borrowingRate: 'Fast årlig debitorrente',
    annualRate: 'ÅOP',
    interest: 'Renter',
    total: 'Samlet tilbagebetaling',
    rounded: 'Ydelsen er afrundet.',
    lender: 'Kreditgiver',
    warning: 'Bemærk! Det koster penge at låne penge.',
  },
};
