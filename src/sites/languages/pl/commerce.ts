import type { CommerceMessages } from '../../messages.js';
import { pluralIn } from '../../plural.js';

const plural = /* @__PURE__ */ pluralIn('pl');

export const commerce: CommerceMessages = {
  price: {
    current: 'Aktualna cena',
    previous: 'Poprzednia cena',
    regular: (amount) => `Cena regularna ${amount}`,
    withoutSubscription: (amount) => `${amount} cena bez subskrypcji kawy`,
    from: (amount) => `od ${amount}`,
    lowest: (amount) => `Najniższa cena z 30 dni przed obniżką: ${amount}`,
    percent: (value) => `${value}%`,
    freeShipping: 'Darmowa dostawa',
    monthly: 'miesięcznie',
    footnote: 'Przypis',
    footnotes: 'Przypisy do cen',
  },
  vatNote: {
    plusShipping: 'z VAT, plus',
    shipping: 'koszty dostawy',
    included: 'z VAT,',
    freeShipping: 'darmowa dostawa',
  },
  productFlags: {
    soldOut: 'Wyprzedane',
    soldOutOnline: 'Wyprzedane online',
    preOrder: 'Przedsprzedaż',
    preOrderFrom: (date) => `Przedsprzedaż od ${date}`,
    availableSoon: 'Wkrótce dostępne',
    subscriptionDiscount: (percent) => `${percent} w subskrypcji`,
    lowAvailability: 'Ostatnie sztuki',
    new: 'Nowość',
    sustainable: 'Zrównoważony',
    cardOnly: 'Tylko z kartą',
  },
  rating: {
    stars: (value, max) => `${value} na ${max} gwiazdek`,
    scale: (value, max) => `${value} z ${max}`,
    count: (count) =>
      `${count} ${plural(count, { one: 'opinia', few: 'opinie', other: 'opinii' })}`,
  },
  ratingHistogram: {
    outOf: (max) => `na ${max}`,
    stars: (count) =>
      `${count} ${plural(count, { one: 'gwiazdka', few: 'gwiazdki', other: 'gwiazdek' })}`,
    recommended: (count, total) => `Poleca ${count} z ${total}`,
    authenticity: 'Jak weryfikujemy opinie',
    filter: 'Filtruj według gwiazdek',
    reset: 'Pokaż wszystkie opinie',
  },
  reviewCard: {
    helpful: 'Pomocna',
    bought: (variant) => `Kupiony wariant: ${variant}`,
  },
  energyLabel: {
    name: (label, best, worst) =>
      `Klasa efektywności energetycznej ${label} w skali od ${best} do ${worst}`,
    title: 'Etykieta energetyczna',
    database: 'Zobacz w unijnej bazie produktów (EPREL)',
    dataSheet: 'Karta informacyjna produktu',
  },
  chargerLabel: {
    included: 'Ładowarka w zestawie',
    notIncluded: 'Bez ładowarki w zestawie',
    power: (watts) => `Moc ładowania ${watts}\u00a0W`,
  },
  coffeeFlavour: {
    intensity: 'Intensywność',
    roastLevel: 'Palenie',
    acid: 'Kwasowość',
    body: 'Body',
    taste: 'Smak',
  },
  variantPicker: {
    backInStock: 'Powiadom mnie',
    unavailable: 'Obecnie niedostępny',
  },
  availability: {
    available: 'Dostępny',
    shortage: 'Ostatnie sztuki',
    notavailable: 'Obecnie niedostępny',
    delivery: (dates) => `Dostawa: ${dates}`,
  },
  hirePurchase: {
    term: 'Okres spłaty',
    months: (count) =>
      `${count} ${plural(count, { one: 'miesiąc', few: 'miesiące', other: 'miesięcy' })}`,
    instalments: 'Raty miesięczne',
    netAmount: 'Całkowita kwota kredytu',
    borrowingRate: 'Stałe oprocentowanie roczne',
    annualRate: 'RRSO',
    interest: 'Odsetki',
    total: 'Całkowita kwota do zapłaty',
    rounded: 'Rata jest zaokrąglona.',
    lender: 'Kredytodawca',
    warning: 'Uwaga! Pożyczanie pieniędzy kosztuje.',
  },
};
