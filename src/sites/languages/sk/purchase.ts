import type { PurchaseMessages } from '../../messages.js';
import { pluralIn } from '../../plural.js';

const plural = pluralIn('sk');

export const purchase: PurchaseMessages = {
  productPage: {
    home: 'Domov',
    loading: 'Načítavame produkt',
    notFound: 'Tento produkt sme nenašli',
    notFoundHint: 'Možno už nie je v ponuke alebo je v adrese preklep.',
    toShop: 'Prejsť do obchodu',
    loadFailed: 'Produkt sa nepodarilo načítať',
    loadFailedHint: 'Skontrolujte, prosím, pripojenie a skúste to znova.',
    retry: 'Skúsiť znova',
    sectionFailed: 'Túto časť stránky teraz nemožno zobraziť.',
  },
  buyBox: {
    addToCart: 'Pridať do košíka',
    beanType: 'Druh kávy',
    sizeFinder: 'Sprievodca veľkosťami',
    toReviews: 'Prejsť na hodnotenia',
    noPrice: 'Tento tovar teraz nemožno objednať.',
    unavailableOption: (label) => `${label} (nedostupné)`,
    quickBuy: 'Vyberte variant',
    subscribe: 'Vyberte si predplatné',
    allDetails: 'Všetky podrobnosti',
  },
  beanTypes: {
    WHOLE_BEAN: 'Zrnková',
    GROUND: 'Mletá',
    PAD: 'Pody',
    INSTANT: 'Instantná',
    CAPSULE: 'Kapsuly',
  },
  subscription: {
    purchaseType: 'Spôsob nákupu',
    single: 'Jednorazový nákup',
    singleHint: 'Jedna objednávka bez záväzkov.',
    coffee: 'Predplatné',
    machine: 'S predplatným kávy',
    saving: (percent) => `Ušetríte ${percent}\u00a0%`,
    perDelivery: 'za dodávku',
    plusDelivery: (price) => `plus ${price} za dodávku`,
    machineOnce: (price) => `Kávovar jednorazovo ${price}`,
    package: 'Balíček',
    popular: 'Obľúbené',
    cupsPerDay: (cups, count) =>
      `asi ${cups} ${plural(count, { one: 'šálka', few: 'šálky', many: 'šálky', other: 'šálok' })} denne`,
    notAvailable: 'Nedostupné',
    packageNotAvailable: 'Tento balíček teraz nie je dostupný.',
    interval: 'Interval dodávok',
    day: (count) =>
      count === 1
        ? 'Každý deň'
        : `${plural(count, { few: 'Každé', other: 'Každých' })} ${count} ${plural(count, { few: 'dni', other: 'dní' })}`,
    week: (count) =>
      count === 1
        ? 'Každý týždeň'
        : `${plural(count, { few: 'Každé', other: 'Každých' })} ${count} ${plural(count, { few: 'týždne', other: 'týždňov' })}`,
    month: (count) =>
      count === 1
        ? 'Každý mesiac'
        : `${plural(count, { few: 'Každé', other: 'Každých' })} ${count} ${plural(count, { few: 'mesiace', other: 'mesiacov' })}`,
    minimumDeliveries: (count) => `Minimálny počet dodávok: ${count}.`,
    priceDisclaimer: 'Každú dodávku účtujeme za cenu predplatného platnú v daný deň.',
    machineDisclaimer: 'Cena kávovaru platí iba s predplatným kávy.',
    configure: 'Upraviť predplatné',
  },
  confirmation: {
    added: 'Pridané do košíka',
    subscriptionAdded: 'Predplatné pridané',
    failed: 'Nepridané do košíka',
    partlyAdded: 'Pridané čiastočne',
    collectAdded: 'Pridané na vyzdvihnutie',
    collectFailed: 'Vyzdvihnutie nie je možné',
    collectMessage: (address) => `Po objednaní si tovar vyzdvihnete na adrese ${address}.`,
    collectFailedMessage: 'Tovar sa nepodarilo pridať na vyzdvihnutie vo vašej predajni.',
    giftCardNote: 'Darčeková karta platí, hneď ako bude objednávka zaplatená.',
    quantity: (count) => `Množstvo: ${count}`,
    goToCart: 'Prejsť do košíka',
    continueShopping: 'Pokračovať v nákupe',
  },
  cartErrors: {
    unknown: 'Tovar sa nepodarilo pridať. Pozrite sa, prosím, do košíka alebo to skúste znova.',
    maxOrderVolume: (limit) => `Z tohto tovaru môžete objednať najviac ${limit} ks.`,
    stock: (limit) =>
      limit === 0 ? 'Tento tovar už nie je na sklade.' : `Na sklade máme už len ${limit} ks.`,
    cartSize: (limit) => `Košík je plný. Limit je ${limit}.`,
    otherLimit: (limit) => `Toto množstvo nie je možné. Limit je ${limit}.`,
    addedQuantity: (count) => `Pridané množstvo: ${count}.`,
  },
  chat: {
    title: 'Máte otázku k tomuto produktu?',
    consent: (provider) =>
      `Chat prevádzkuje ${provider}. Po jeho spustení získa tento poskytovateľ vašu IP adresu a môže ukladať cookies.`,
    start: 'Súhlasiť a spustiť chat',
    loaded: 'Chat je načítaný.',
    failed: 'Chat sa nepodarilo načítať. Skúste to, prosím, znova.',
  },
  cardAdvertiser: {
    title: 'Iba so zákazníckou kartou',
    signInText: 'Tento tovar je len pre držiteľov karty. Ak ho chcete objednať, prihláste sa.',
    signIn: 'Prihlásiť sa',
    welcomeText: 'Tento tovar je len pre držiteľov karty. Zriaďte si ju a môžete objednať.',
    welcome: 'Objaviť kartu',
  },
  stores: {
    finderTitle: 'Dostupnosť vo vašom okolí',
    reserveTitle: 'Rezervácia v predajni',
    question: 'Radšej osobný odber?',
    check: 'Overiť dostupnosť v okolí',
    loading: 'Overujeme vašu predajňu',
    loadFailed: 'Vašu predajňu sa nepodarilo overiť.',
    collectable: 'Na vyzdvihnutie vo vašej predajni',
    collect: 'Vyzdvihnúť v predajni',
    reservable: 'Na sklade vo vašej predajni',
    reserve: 'Rezervovať v predajni',
    notInStore: 'Vo vašej predajni nie je k dispozícii',
    inDepot: 'K dispozícii vo vašom výdajnom mieste',
    notInDepot: 'Vo vašom výdajnom mieste nie je k dispozícii',
    changeStore: 'Zmeniť predajňu',
    changeDepot: 'Zmeniť miesto',
  },
  wishlist: {
    add: 'Pridať medzi obľúbené',
    remove: 'Odobrať z obľúbených',
    added: 'Uložené medzi obľúbené.',
    removed: 'Odobraté z obľúbených.',
    failed: 'Obľúbené sa nepodarilo zmeniť. Skúste to, prosím, znova.',
    open: 'Zobraziť obľúbené',
  },
  backInStock: {
    register: 'Upozorniť na dostupnosť',
    registered: 'Dáme vám vedieť, hneď ako bude tovar opäť na sklade.',
    failed: 'Upozornenie sa nepodarilo nastaviť. Skúste to, prosím, znova.',
  },
};
