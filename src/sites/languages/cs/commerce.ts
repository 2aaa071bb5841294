import type { CommerceMessages } from '../../messages.js';
import { pluralIn } from '../../plural.js';

const plural = /* @__PURE__ */ pluralIn('cs');

export const commerce: CommerceMessages = {
  price: {
    current: 'Aktuální cena',
    previous: 'Původní cena',
    regular: (amount) => `Běžná cena ${amount}`,
    withoutSubscription: (amount) => `${amount} cena bez kávového předplatného`,
    from: (amount) => `od ${amount}`,
    lowest: (amount) => `Nejnižší cena za posledních 30 dní: ${amount}`,
    percent: (value) => `${value}\u00a0%`,
    freeShipping: 'Doprava zdarma',
    monthly: 'měsíčně',
    footnote: 'Poznámka',
    footnotes: 'Poznámky k cenám',
  },
  vatNote: {
    plusShipping: 'vč. DPH, plus',
    shipping: 'doprava',
    included: 'vč. DPH,',
    freeShipping: 'doprava zdarma',
  },
  productFlags: {
    soldOut: 'Vyprodáno',
    soldOutOnline: 'Online vyprodáno',
    preOrder: 'Předobjednávka',
    preOrderFrom: (date) => `Předobjednávka od ${date}`,
    availableSoon: 'Již brzy',
    subscriptionDiscount: (percent) => `${percent} s předplatným`,
    lowAvailability: 'Poslední kusy',
    new: 'Novinka',
    sustainable: 'Udržitelné',
    cardOnly: 'Pouze s kartou',
  },
  rating: {
    stars: (value, max) => `${value} z ${max} hvězdiček`,
    scale: (value, max) => `${value} z ${max}`,
    count: (count) => `${count} hodnocení`,
  },
  ratingHistogram: {
    outOf: (max) => `z ${max}`,
    stars: (count) =>
      `${count} ${plural(count, { one: 'hvězdička', few: 'hvězdičky', other: 'hvězdiček' })}`,
    recommended: (count, total) => `Doporučuje ${count} z ${total}`,
    authenticity: 'Jak ověřujeme hodnocení',
    filter: 'Filtrovat podle hvězdiček',
    reset: 'Zobrazit všechna hodnocení',
  },
  reviewCard: {
    helpful: 'Užitečné',
    bought: (variant) => `Zakoupeno: ${variant}`,
  },
  energyLabel: {
    name: (label, best, worst) =>
      `Třída energetické účinnosti ${label} na stupnici od ${best} do ${worst}`,
    title: 'Energetický štítek',
    database: 'Zobrazit v databázi výrobků EU (EPREL)',
    dataSheet: 'Informační list výrobku',
  },
  chargerLabel: {
    included: 'Nabíječka je součástí balení',
    notIncluded: 'Nabíječka není součástí balení',
    power: (watts) => `Nabíjecí výkon ${watts}\u00a0W`,
  },
  coffeeFlavour: {
    intensity: 'Intenzita',
    roastLevel: 'Pražení',
    acid: 'Kyselost',
    body: 'Tělo',
    taste: 'Chuť',
  },
  variantPicker: {
    backInStock: 'Hlídat dostupnost',
    unavailable: 'Momentálně nedostupné',
  },
  availability: {
    available: 'Skladem',
    shortage: 'Poslední kusy',
    notavailable: 'Momentálně nedostupné',
    delivery: (dates) => `Doručení ${dates}`,
  },
  hirePurchase: {
    term: 'Doba splácení',
    months: (count) =>
      `${count} ${plural(count, { one: 'měsíc', few: 'měsíce', other: 'měsíců' })}`,
    instalments: 'Měsíční splátky',
    netAmount: 'Celková výše úvěru',
    borrowingRate: 'Pevná roční úroková sazba',
    annualRate: 'RPSN',
    interest: 'Úroky',
    total: 'Celková splatná částka',
    rounded: 'Splátka je zaokrouhlena.',
    lender: 'Poskytovatel úvěru',
    warning: 'Pozor! Půjčit si peníze něco stojí.',
  },
};
