import type { CommerceMessages } from '../../messages.js';
import { pluralIn } from '../../plural.js';

const plural = /* @__PURE__ */ pluralIn('sk');

export const commerce: CommerceMessages = {
  price: {
    current: 'Aktuálna cena',
    previous: 'Pôvodná cena',
    regular: (amount) => `Bežná cena ${amount}`,
    withoutSubscription: (amount) => `${amount} cena bez kávového predplatného`,
    from: (amount) => `od ${amount}`,
    lowest: (amount) => `Najnižšia cena za posledných 30 dní: ${amount}`,
    percent: (value) => `${value}\u00a0%`,
    freeShipping: 'Doprava zadarmo',
    monthly: 'mesačne',
    footnote: 'Poznámka',
    footnotes: 'Poznámky k cenám',
  },
  vatNote: {
    plusShipping: 'vrátane DPH, plus',
    shipping: 'doprava',
    included: 'vrátane DPH,',
    freeShipping: 'doprava zadarmo',
  },
  productFlags: {
    soldOut: 'Vypredané',
    soldOutOnline: 'Online vypredané',
    preOrder: 'Predobjednávka',
    preOrderFrom: (date) => `Predobjednávka od ${date}`,
    availableSoon: 'Už čoskoro',
    subscriptionDiscount: (percent) => `${percent} s predplatným`,
    lowAvailability: 'Posledné kusy',
    new: 'Novinka',
    sustainable: 'Udržateľné',
    cardOnly: 'Len s kartou',
  },
  rating: {
    stars: (value, max) => `${value} z ${max} hviezdičiek`,
    scale: (value, max) => `${value} z ${max}`,
    count: (count) =>
      `${count} ${plural(count, { one: 'hodnotenie', few: 'hodnotenia', other: 'hodnotení' })}`,
  },
  ratingHistogram: {
    outOf: (max) => `z ${max}`,
    stars: (count) =>
      `${count} ${plural(count, { one: 'hviezdička', few: 'hviezdičky', other: 'hviezdičiek' })}`,
    recommended: (count, total) => `Odporúča ${count} z ${total}`,
    authenticity: 'Ako overujeme hodnotenia',
    filter: 'Filtrovať podľa hviezdičiek',
    reset: 'Zobraziť všetky hodnotenia',
  },
  reviewCard: {
    helpful: 'Užitočné',
    bought: (variant) => `Zakúpené: ${variant}`,
  },
  energyLabel: {
    name: (label, best, worst) =>
      `Trieda energetickej účinnosti ${label} na stupnici od ${best} do ${worst}`,
    title: 'Energetický štítok',
    database: 'Zobraziť v databáze výrobkov EÚ (EPREL)',
    dataSheet: 'Informačný list výrobku',
  },
  chargerLabel: {
    included: 'Nabíjačka je súčasťou balenia',
    notIncluded: 'Nabíjačka nie je súčasťou balenia',
    power: (watts) => `Nabíjací výkon ${watts}\u00a0W`,
  },
  coffeeFlavour: {
    intensity: 'Intenzita',
    roastLevel: 'Praženie',
    acid: 'Kyslosť',
    body: 'Telo',
    taste: 'Chuť',
  },
  variantPicker: {
    backInStock: 'Strážiť dostupnosť',
    unavailable: 'Momentálne nedostupné',
  },
  availability: {
    available: 'Na sklade',
    shortage: 'Posledné kusy',
    notavailable: 'Momentálne nedostupné',
    delivery: (dates) => `Doručenie ${dates}`,
  },
  hirePurchase: {
    term: 'Doba splácania',
    months: (count) =>
      `${count} ${plural(count, { one: 'mesiac', few: 'mesiace', other: 'mesiacov' })}`,
    instalments: 'Mesačné splátky',
    netAmount: 'Celková výška úveru',
    borrowingRate: 'Fixná ročná úroková sadzba',
    annualRate: 'RPMN',
    interest: 'Úroky',
    total: 'Celková čiastka na zaplatenie',
    rounded: 'Splátka je zaokrúhlená.',
    lender: 'Veriteľ',
    warning: 'Pozor! Požičať si peniaze niečo stojí.',
  },
};
