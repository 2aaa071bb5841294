import type { CommerceMessages } from '../../messages.js';
import { pluralIn } from '../../plural.js';

const plural = /* @__PURE__ */ pluralIn('de');

export const commerce: CommerceMessages = {
  price: {
    current: 'Aktueller Preis',
    previous: 'Bisheriger Preis',
    regular: (amount) => `Regulärer Preis ${amount}`,
    withoutSubscription: (amount) => `${amount} Preis ohne Kaffee-Abo`,
    from: (amount) => `ab ${amount}`,
    lowest: (amount) => `Niedrigster Preis der letzten 30 Tage: ${amount}`,
    percent: (value) => `${value}\u00a0%`,
    freeShipping: 'Versandkostenfrei',
    monthly: 'monatlich',
    footnote: 'Anmerkung',
    footnotes: 'Anmerkungen zu den Preisen',
  },
  vatNote: {
    plusShipping: 'inkl. MwSt., zzgl.',
    shipping: 'Versand',
    included: 'inkl. MwSt.,',
    freeShipping: 'kostenloser Versand',
  },
  productFlags: {
    soldOut: 'Ausverkauft',
    soldOutOnline: 'Online ausverkauft',
    preOrder: 'Vorbestellbar',
    preOrderFrom: (date) => `Vorbestellbar ab ${date}`,
    availableSoon: 'Bald verfügbar',
    subscriptionDiscount: (percent) => `${percent} im Abo`,
    lowAvailability: 'Nur noch wenige',
    new: 'Neu',
    sustainable: 'Nachhaltig',
    cardOnly: 'Card-Vorteil',
  },
  rating: {
    stars: (value, max) => `${value} von ${max} Sternen`,
    scale: (value, max) => `${value} von ${max}`,
    count: (count) => `${count} ${plural(count, { one: 'Bewertung', other: 'Bewertungen' })}`,
  },
  ratingHistogram: {
    outOf: (max) => `von ${max}`,
    stars: (count) => `${count} ${plural(count, { one: 'Stern', other: 'Sterne' })}`,
    recommended: (count, total) =>
      `${count} von ${total} ${plural(count, { one: 'empfiehlt', other: 'empfehlen' })} diesen Artikel`,
    authenticity: 'So prüfen wir Bewertungen',
    filter: 'Nach Sternen filtern',
    reset: 'Alle Bewertungen anzeigen',
  },
  reviewCard: {
    helpful: 'Hilfreich',
    bought: (variant) => `Gekauft: ${variant}`,
  },
  energyLabel: {
    name: (label, best, worst) =>
      `Energieeffizienzklasse ${label} auf einer Skala von ${best} bis ${worst}`,
    title: 'Energielabel',
    database: 'In der EU-Produktdatenbank (EPREL) ansehen',
    dataSheet: 'Produktdatenblatt',
  },
  chargerLabel: {
    included: 'Mit Ladegerät',
    notIncluded: 'Ohne Ladegerät',
    power: (watts) => `Ladeleistung ${watts}\u00a0W`,
  },
  coffeeFlavour: {
    intensity: 'Intensität',
    roastLevel: 'Röstung',
    acid: 'Säure',
    body: 'Körper',
    taste: 'Aroma',
  },
  variantPicker: {
    backInStock: 'Benachrichtigen',
    unavailable: 'Derzeit nicht verfügbar',
  },
  availability: {
    available: 'Auf Lager',
    shortage: 'Nur noch wenige',
    notavailable: 'Derzeit nicht verfügbar',
    delivery: (dates) => `Lieferung ${dates}`,
  },
  hirePurchase: {
    term: 'Laufzeit',
    months: (count) => `${count} ${plural(count, { one: 'Monat', other: 'Monate' })}`,
    instalments: 'Monatsraten',
    netAmount: 'Nettodarlehensbetrag',
    borrowingRate: 'Gebundener Sollzins p. a.',
    annualRate: 'Effektiver Jahreszins',
    interest: 'Zinsen',
    total: 'Gesamtbetrag',
    rounded: 'Die Rate ist gerundet.',
    lender: 'Darlehensgeber',
    warning: 'Achtung! Kreditaufnahme kostet Geld.',
  },
};
