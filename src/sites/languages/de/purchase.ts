import type { PurchaseMessages } from '../../messages.js';
import { pluralIn } from '../../plural.js';

const plural = pluralIn('de');

export const purchase: PurchaseMessages = {
  productPage: {
    home: 'Startseite',
    loading: 'Das Produkt wird geladen',
    notFound: 'Wir finden dieses Produkt nicht',
    notFoundHint:
      'Vielleicht ist es nicht mehr im Sortiment, oder die Adresse enthält einen Tippfehler.',
    toShop: 'Zum Shop',
    loadFailed: 'Das Produkt konnte nicht geladen werden',
    loadFailedHint: 'Bitte prüfen Sie Ihre Verbindung und versuchen Sie es erneut.',
    retry: 'Erneut versuchen',
    sectionFailed: 'Dieser Teil der Seite kann gerade nicht angezeigt werden.',
  },
  buyBox: {
    addToCart: 'In den Warenkorb',
    beanType: 'Kaffeeart',
    sizeFinder: 'Passform-Berater',
    toReviews: 'Zu den Bewertungen',
    noPrice: 'Dieser Artikel ist zurzeit nicht bestellbar.',
    unavailableOption: (label) => `${label} (nicht verfügbar)`,
    quickBuy: 'Ihre Auswahl',
    subscribe: 'Ihr Abo wählen',
    allDetails: 'Alle Details',
  },
  beanTypes: {
    WHOLE_BEAN: 'Ganze Bohne',
    GROUND: 'Gemahlen',
    PAD: 'Pads',
    INSTANT: 'Löslich',
    CAPSULE: 'Kapseln',
  },
  subscription: {
    purchaseType: 'Kaufoption',
    single: 'Einmalkauf',
    singleHint: 'Einmal bestellen, ohne Bindung.',
    coffee: 'Im Abo',
    machine: 'Mit Kaffee-Abo',
    saving: (percent) => `${percent}\u00a0% sparen`,
    perDelivery: 'je Lieferung',
    plusDelivery: (price) => `zzgl. ${price} je Lieferung`,
    machineOnce: (price) => `Maschine einmalig ${price}`,
    package: 'Paket',
    popular: 'Beliebt',
    cupsPerDay: (cups, count) =>
      `ca. ${cups} ${plural(count, { one: 'Tasse', other: 'Tassen' })} am Tag`,
    notAvailable: 'Nicht verfügbar',
    packageNotAvailable: 'Dieses Paket ist zurzeit nicht verfügbar.',
    interval: 'Lieferintervall',
    day: (count) => (count === 1 ? 'Jeden Tag' : `Alle ${count} Tage`),
    week: (count) => (count === 1 ? 'Jede Woche' : `Alle ${count} Wochen`),
    month: (count) => (count === 1 ? 'Jeden Monat' : `Alle ${count} Monate`),
    minimumDeliveries: (count) => `Mindestanzahl der Lieferungen: ${count}.`,
    priceDisclaimer: 'Jede Lieferung wird zum Abo-Preis berechnet, der an diesem Tag gilt.',
    machineDisclaimer: 'Der Maschinenpreis gilt nur zusammen mit dem Kaffee-Abo.',
    configure: 'Abo anpassen',
  },
  confirmation: {
    added: 'In den Warenkorb gelegt',
    subscriptionAdded: 'Abo hinzugefügt',
    failed: 'Nicht hinzugefügt',
    partlyAdded: 'Teilweise hinzugefügt',
    collectAdded: 'Zur Abholung hinzugefügt',
    collectFailed: 'Abholung nicht möglich',
    collectMessage: (address) => `Nach Ihrer Bestellung holen Sie den Artikel hier ab: ${address}.`,
    collectFailedMessage:
      'Der Artikel konnte nicht zur Abholung in Ihrer Filiale hinzugefügt werden.',
    giftCardNote: 'Die Geschenkkarte gilt, sobald Ihre Bestellung bezahlt ist.',
    quantity: (count) => `Menge: ${count}`,
    goToCart: 'Zum Warenkorb',
    continueShopping: 'Weiter einkaufen',
  },
  cartErrors: {
    unknown:
      'Wir konnten den Artikel nicht in den Warenkorb legen. Bitte sehen Sie im Warenkorb nach oder versuchen Sie es erneut.',
    maxOrderVolume: (limit) => `Sie können höchstens ${limit} Stück von diesem Artikel bestellen.`,
    stock: (limit) =>
      limit === 0
        ? 'Dieser Artikel ist nicht mehr vorrätig.'
        : `Von diesem Artikel haben wir nur noch ${limit} Stück.`,
    cartSize: (limit) => `Ihr Warenkorb ist voll. Die Obergrenze liegt bei ${limit}.`,
    otherLimit: (limit) => `Diese Menge ist nicht möglich. Die Obergrenze liegt bei ${limit}.`,
    addedQuantity: (count) => `Hinzugefügte Menge: ${count}.`,
  },
  chat: {
    title: 'Fragen zu diesem Produkt?',
    consent: (provider) =>
      `Den Chat betreibt ${provider}. Wenn Sie ihn starten, erhält dieser Anbieter Ihre IP-Adresse und kann Cookies setzen.`,
    start: 'Zustimmen und Chat starten',
    loaded: 'Der Chat ist geladen.',
    failed: 'Der Chat konnte nicht geladen werden. Bitte versuchen Sie es erneut.',
  },
  cardAdvertiser: {
    title: 'Nur mit Kundenkarte',
    signInText:
      'Diesen Artikel gibt es nur mit unserer Kundenkarte. Melden Sie sich an, um ihn zu bestellen.',
    signIn: 'Anmelden',
    welcomeText:
      'Diesen Artikel gibt es nur mit unserer Kundenkarte. Holen Sie sich Ihre, um ihn zu bestellen.',
    welcome: 'Kundenkarte entdecken',
  },
  stores: {
    finderTitle: 'Verfügbarkeit vor Ort',
    reserveTitle: 'In der Filiale reservieren',
    question: 'Lieber abholen?',
    check: 'Verfügbarkeit vor Ort prüfen',
    loading: 'Ihre Filiale wird geprüft',
    loadFailed: 'Wir konnten Ihre Filiale nicht prüfen.',
    collectable: 'In Ihrer Filiale abholbereit',
    collect: 'In der Filiale abholen',
    reservable: 'In Ihrer Filiale vorrätig',
    reserve: 'In der Filiale reservieren',
    notInStore: 'In Ihrer Filiale nicht verfügbar',
    inDepot: 'In Ihrem Depot verfügbar',
    notInDepot: 'In Ihrem Depot nicht verfügbar',
    changeStore: 'Filiale ändern',
    changeDepot: 'Depot ändern',
  },
  wishlist: {
    add: 'Auf die Merkliste',
    remove: 'Von der Merkliste entfernen',
    added: 'Auf Ihrer Merkliste gespeichert.',
    removed: 'Von Ihrer Merkliste entfernt.',
    failed: 'Ihre Merkliste konnte nicht geändert werden. Bitte versuchen Sie es erneut.',
    open: 'Zur Merkliste',
  },
  backInStock: {
    register: 'Benachrichtigen, wenn verfügbar',
    registered: 'Wir sagen Ihnen Bescheid, sobald der Artikel wieder da ist.',
    failed: 'Wir konnten die Benachrichtigung nicht einrichten. Bitte versuchen Sie es erneut.',
  },
};
