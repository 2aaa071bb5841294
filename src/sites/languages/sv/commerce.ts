import type { CommerceMessages } from '../../messages.js';
import { pluralIn } from '../../plural.js';

const plural = /* @__PURE__ */ pluralIn('sv');

export const commerce: CommerceMessages = {
  price: {
    current: 'Nuvarande pris',
    previous: 'Tidigare pris',
    regular: (amount) => `Ordinarie pris ${amount}`,
    withoutSubscription: (amount) => `${amount} pris utan kaffeprenumeration`,
    from: (amount) => `från ${amount}`,
    lowest: (amount) => `Lägsta pris de senaste 30 dagarna: ${amount}`,
    percent: (value) => `${value}\u00a0%`,
    freeShipping: 'Fri frakt',
    monthly: 'per månad',
    footnote: 'Fotnot',
    footnotes: 'Fotnoter till priserna',
  },
  vatNote: {
    plusShipping: 'inkl. moms, exkl.',
    shipping: 'frakt',
    included: 'inkl. moms,',
    freeShipping: 'fri frakt',
  },
  productFlags: {
    soldOut: 'Slutsåld',
    soldOutOnline: 'Slutsåld online',
    preOrder: 'Förbeställ',
    preOrderFrom: (date) => `Förbeställ från ${date}`,
    availableSoon: 'Kommer snart',
    subscriptionDiscount: (percent) => `${percent} med prenumeration`,
    lowAvailability: 'Få kvar',
    new: 'Nyhet',
    sustainable: 'Hållbar',
    cardOnly: 'Endast med kundkort',
  },
  rating: {
    stars: (value, max) => `${value} av ${max} stjärnor`,
    scale: (value, max) => `${value} av ${max}`,
    count: (count) => `${count} ${plural(count, { one: 'omdöme', other: 'omdömen' })}`,
  },
  ratingHistogram: {
    outOf: (max) => `av ${max}`,
    stars: (count) => `${count} ${plural(count, { one: 'stjärna', other: 'stjärnor' })}`,
    recommended: (count, total) => `${count} av ${total} rekommenderar varan`,
    authenticity: 'Så granskar vi omdömen',
    filter: 'Filtrera efter stjärnor',
    reset: 'Visa alla omdömen',
  },
  reviewCard: {
    helpful: 'Hjälpsamt',
    bought: (variant) => `Köpt: ${variant}`,
  },
  energyLabel: {
    name: (label, best, worst) =>
      `Energieffektivitetsklass ${label} på en skala från ${best} till ${worst}`,
    title: 'Energietikett',
    database: 'Visa i EU:s produktdatabas (EPREL)',
    dataSheet: 'Produktinformationsblad',
  },
  chargerLabel: {
    included: 'Laddare ingår',
    notIncluded: 'Laddare ingår inte',
    power: (watts) => `Laddeffekt ${watts}\u00a0W`,
  },
  coffeeFlavour: {
    intensity: 'Intensitet',
    roastLevel: 'Rostning',
    acid: 'Syrlighet',
    body: 'Fyllighet',
    taste: 'Smak',
  },
  variantPicker: {
    backInStock: 'Bevaka',
    unavailable: 'Tillfälligt slut',
  },
  availability: {
    available: 'I lager',
    shortage: 'Få kvar i lager',
    notavailable: 'Tillfälligt slut',
    delivery: (dates) => `Leverans ${dates}`,
  },
  hirePurchase: {
    term: 'Löptid',
    months: (count) => `${count} ${plural(count, { one: 'månad', other: 'månader' })}`,
    instalments: 'Månadsbetalningar',
    netAmount: 'Kreditbelopp',
    borrowingRate: 'Fast årlig kreditränta',
    annualRate: 'Effektiv ränta',
    interest: 'Räntekostnad',
    total: 'Totalt att betala',
    rounded: 'Månadsbeloppet är avrundat.',
    lender: 'Kreditgivare',
    warning: 'Observera! Det kostar pengar att låna.',
  },
};
