import type { PurchaseMessages } from '../../messages.js';
import { pluralIn } from '../../plural.js';

const plural = pluralIn('cs');

export const purchase: PurchaseMessages = {
  productPage: {
    home: 'Úvod',
    loading: 'Načítáme produkt',
    notFound: 'Tento produkt jsme nenašli',
    notFoundHint: 'Možná už není v nabídce, nebo je v adrese překlep.',
    toShop: 'Přejít do obchodu',
    loadFailed: 'Produkt se nepodařilo načíst',
    loadFailedHint: 'Zkontrolujte prosím připojení a zkuste to znovu.',
    retry: 'Zkusit znovu',
    sectionFailed: 'Tuto část stránky teď nelze zobrazit.',
  },
  buyBox: {
    addToCart: 'Přidat do košíku',
    beanType: 'Druh kávy',
    sizeFinder: 'Průvodce velikostmi',
    toReviews: 'Přejít na hodnocení',
    noPrice: 'Toto zboží teď nelze objednat.',
    unavailableOption: (label) => `${label} (nedostupné)`,
    quickBuy: 'Vyberte variantu',
    subscribe: 'Vyberte si předplatné',
    allDetails: 'Všechny podrobnosti',
  },
  beanTypes: {
    WHOLE_BEAN: 'Zrnková',
    GROUND: 'Mletá',
    PAD: 'Pody',
    INSTANT: 'Instantní',
    CAPSULE: 'Kapsle',
  },
  subscription: {
    purchaseType: 'Způsob nákupu',
    single: 'Jednorázový nákup',
    singleHint: 'Jedna objednávka bez závazků.',
    coffee: 'Předplatné',
    machine: 'S předplatným kávy',
    saving: (percent) => `Ušetříte ${percent}\u00a0%`,
    perDelivery: 'za dodávku',
    plusDelivery: (price) => `plus ${price} za dodávku`,
    machineOnce: (price) => `Kávovar jednorázově ${price}`,
    package: 'Balíček',
    popular: 'Oblíbené',
    cupsPerDay: (cups, count) =>
      `asi ${cups} ${plural(count, { one: 'šálek', few: 'šálky', many: 'šálku', other: 'šálků' })} denně`,
    notAvailable: 'Nedostupné',
    packageNotAvailable: 'Tento balíček teď není dostupný.',
    interval: 'Interval dodávek',
    day: (count) =>
      count === 1
        ? 'Každý den'
        : `${plural(count, { few: 'Každé', other: 'Každých' })} ${count} ${plural(count, { few: 'dny', other: 'dní' })}`,
    week: (count) =>
      count === 1
        ? 'Každý týden'
        : `${plural(count, { few: 'Každé', other: 'Každých' })} ${count} ${plural(count, { few: 'týdny', other: 'týdnů' })}`,
    month: (count) =>
      count === 1
        ? 'Každý měsíc'
        : `${plural(count, { few: 'Každé', other: 'Každých' })} ${count} ${plural(count, { few: 'měsíce', other: 'měsíců' })}`,
    minimumDeliveries: (count) => `Minimální počet dodávek: ${count}.`,
    priceDisclaimer: 'Každou dodávku účtujeme za cenu předplatného platnou v daný den.',
    machineDisclaimer: 'Cena kávovaru platí pouze s předplatným kávy.',
    configure: 'Upravit předplatné',
  },
  confirmation: {
    added: 'Přidáno do košíku',
    subscriptionAdded: 'Předplatné přidáno',
    failed: 'Nepřidáno do košíku',
    partlyAdded: 'Přidáno částečně',
    collectAdded: 'Přidáno k vyzvednutí',
    collectFailed: 'Vyzvednutí není možné',
    collectMessage: (address) => `Po objednání si zboží vyzvednete na adrese ${address}.`,
    collectFailedMessage: 'Zboží se nepodařilo přidat k vyzvednutí ve vaší prodejně.',
    giftCardNote: 'Dárková karta platí, jakmile bude objednávka zaplacena.',
    quantity: (count) => `Množství: ${count}`,
    goToCart: 'Přejít do košíku',
    continueShopping: 'Pokračovat v nákupu',
  },
  cartErrors: {
    unknown: 'Zboží se nepodařilo přidat. Podívejte se prosím do košíku, nebo to zkuste znovu.',
    maxOrderVolume: (limit) => `Tohoto zboží můžete objednat nejvýše ${limit} ks.`,
    stock: (limit) =>
      limit === 0 ? 'Toto zboží už není skladem.' : `Skladem máme už jen ${limit} ks.`,
    cartSize: (limit) => `Košík je plný. Limit je ${limit}.`,
    otherLimit: (limit) => `Toto množství není možné. Limit je ${limit}.`,
    addedQuantity: (count) => `Přidané množství: ${count}.`,
  },
  chat: {
    title: 'Máte dotaz k tomuto produktu?',
    consent: (provider) =>
      `Chat provozuje ${provider}. Po jeho spuštění získá tento poskytovatel vaši IP adresu a může ukládat cookies.`,
    start: 'Souhlasit a spustit chat',
    loaded: 'Chat je načten.',
    failed: 'Chat se nepodařilo načíst. Zkuste to prosím znovu.',
  },
  cardAdvertiser: {
    title: 'Pouze se zákaznickou kartou',
    signInText: 'Toto zboží je jen pro držitele karty. Pro objednání se přihlaste.',
    signIn: 'Přihlásit se',
    welcomeText: 'Toto zboží je jen pro držitele karty. Pořiďte si ji a můžete objednat.',
    welcome: 'Objevit kartu',
  },
  stores: {
    finderTitle: 'Dostupnost ve vašem okolí',
    reserveTitle: 'Rezervace v prodejně',
    question: 'Raději osobní odběr?',
    check: 'Ověřit dostupnost v okolí',
    loading: 'Ověřujeme vaši prodejnu',
    loadFailed: 'Vaši prodejnu se nepodařilo ověřit.',
    collectable: 'K vyzvednutí ve vaší prodejně',
    collect: 'Vyzvednout v prodejně',
    reservable: 'Skladem ve vaší prodejně',
    reserve: 'Rezervovat v prodejně',
    notInStore: 'Ve vaší prodejně není k dispozici',
    inDepot: 'K dispozici ve vašem výdejním místě',
    notInDepot: 'Ve vašem výdejním místě není k dispozici',
    changeStore: 'Změnit prodejnu',
    changeDepot: 'Změnit místo',
  },
  wishlist: {
    add: 'Přidat do oblíbených',
    remove: 'Odebrat z oblíbených',
    added: 'Uloženo do oblíbených.',
    removed: 'Odebráno z oblíbených.',
    failed: 'Oblíbené se nepodařilo změnit. Zkuste to prosím znovu.',
    open: 'Zobrazit oblíbené',
  },
  backInStock: {
    register: 'Upozornit na dostupnost',
    registered: 'Dáme vám vědět, jakmile bude zboží opět skladem.',
    failed: 'Upozornění se nepodařilo nastavit. Zkuste to prosím znovu.',
  },
};
