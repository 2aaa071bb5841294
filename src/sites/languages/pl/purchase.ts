import type { PurchaseMessages } from '../../messages.js';
import { pluralIn } from '../../plural.js';

const plural = pluralIn('pl');

export const purchase: PurchaseMessages = {
  productPage: {
    home: 'Strona główna',
    loading: 'Wczytywanie produktu',
    notFound: 'Nie znaleźliśmy tego produktu',
    notFoundHint: 'Być może nie ma go już w ofercie albo w adresie jest błąd.',
    toShop: 'Przejdź do sklepu',
    loadFailed: 'Nie udało się wczytać produktu',
    loadFailedHint: 'Sprawdź połączenie i spróbuj ponownie.',
    retry: 'Spróbuj ponownie',
    sectionFailed: 'Nie można teraz wyświetlić tej części strony.',
  },
  buyBox: {
    addToCart: 'Dodaj do koszyka',
    beanType: 'Rodzaj kawy',
    sizeFinder: 'Dobierz rozmiar',
    toReviews: 'Przejdź do opinii',
    noPrice: 'Tego artykułu nie można teraz zamówić.',
    unavailableOption: (label) => `${label} (niedostępny)`,
    quickBuy: 'Wybierz wariant',
    subscribe: 'Wybierz subskrypcję',
    allDetails: 'Wszystkie szczegóły',
  },
  beanTypes: {
    WHOLE_BEAN: 'Ziarnista',
    GROUND: 'Mielona',
    PAD: 'Saszetki',
    INSTANT: 'Rozpuszczalna',
    CAPSULE: 'Kapsułki',
  },
  subscription: {
    purchaseType: 'Sposób zakupu',
    single: 'Zakup jednorazowy',
    singleHint: 'Jedno zamówienie, bez zobowiązań.',
    coffee: 'Subskrypcja',
    machine: 'Z subskrypcją kawy',
    saving: (percent) => `${percent}% taniej`,
    perDelivery: 'za dostawę',
    plusDelivery: (price) => `plus ${price} za dostawę`,
    machineOnce: (price) => `Ekspres jednorazowo ${price}`,
    package: 'Pakiet',
    popular: 'Popularny',
    cupsPerDay: (cups, count) =>
      `ok. ${cups} ${plural(count, { one: 'filiżanka', many: 'filiżanek', other: 'filiżanki' })} dziennie`,
    notAvailable: 'Niedostępny',
    packageNotAvailable: 'Ten pakiet jest teraz niedostępny.',
    interval: 'Częstotliwość dostaw',
    day: (count) => (count === 1 ? 'Codziennie' : `Co ${count} dni`),
    week: (count) =>
      count === 1
        ? 'Co tydzień'
        : `Co ${count} ${plural(count, { few: 'tygodnie', other: 'tygodni' })}`,
    month: (count) =>
      count === 1
        ? 'Co miesiąc'
        : `Co ${count} ${plural(count, { few: 'miesiące', other: 'miesięcy' })}`,
    minimumDeliveries: (count) => `Minimalna liczba dostaw: ${count}.`,
    priceDisclaimer: 'Każdą dostawę rozliczamy według ceny subskrypcji obowiązującej w danym dniu.',
    machineDisclaimer: 'Cena ekspresu obowiązuje tylko z subskrypcją kawy.',
    configure: 'Dostosuj subskrypcję',
  },
  confirmation: {
    added: 'Dodano do koszyka',
    subscriptionAdded: 'Dodano subskrypcję',
    failed: 'Nie dodano do koszyka',
    partlyAdded: 'Dodano częściowo',
    collectAdded: 'Dodano do odbioru',
    collectFailed: 'Odbiór jest niemożliwy',
    collectMessage: (address) =>
      `Po złożeniu zamówienia odbierzesz artykuł pod adresem: ${address}.`,
    collectFailedMessage: 'Nie udało się dodać artykułu do odbioru w Twoim sklepie.',
    giftCardNote: 'Karta podarunkowa będzie ważna po opłaceniu zamówienia.',
    quantity: (count) => `Ilość: ${count}`,
    goToCart: 'Przejdź do koszyka',
    continueShopping: 'Kontynuuj zakupy',
  },
  cartErrors: {
    unknown: 'Nie udało się dodać artykułu. Sprawdź koszyk lub spróbuj ponownie.',
    maxOrderVolume: (limit) => `Możesz zamówić najwyżej ${limit} szt. tego artykułu.`,
    stock: (limit) =>
      limit === 0
        ? 'Tego artykułu nie ma już w magazynie.'
        : `Mamy już tylko ${limit} szt. tego artykułu.`,
    cartSize: (limit) => `Koszyk jest pełny. Limit wynosi ${limit}.`,
    otherLimit: (limit) => `Taka ilość nie jest możliwa. Limit wynosi ${limit}.`,
    addedQuantity: (count) => `Dodana ilość: ${count}.`,
  },
  chat: {
    title: 'Masz pytania o ten produkt?',
    consent: (provider) =>
      `Czat obsługuje ${provider}. Po jego uruchomieniu ten dostawca otrzyma Twój adres IP i może zapisywać pliki cookie.`,
    start: 'Zgadzam się, uruchom czat',
    loaded: 'Czat został wczytany.',
    failed: 'Nie udało się wczytać czatu. Spróbuj ponownie.',
  },
  cardAdvertiser: {
    title: 'Tylko z kartą klienta',
    signInText: 'Ten artykuł jest tylko dla posiadaczy karty. Zaloguj się, aby go zamówić.',
    signIn: 'Zaloguj się',
    welcomeText: 'Ten artykuł jest tylko dla posiadaczy karty. Załóż kartę, aby go zamówić.',
    welcome: 'Poznaj kartę',
  },
  stores: {
    finderTitle: 'Dostępność w pobliżu',
    reserveTitle: 'Zarezerwuj w sklepie',
    question: 'Wolisz odebrać osobiście?',
    check: 'Sprawdź dostępność w pobliżu',
    loading: 'Sprawdzamy Twój sklep',
    loadFailed: 'Nie udało się sprawdzić Twojego sklepu.',
    collectable: 'Do odbioru w Twoim sklepie',
    collect: 'Odbierz w sklepie',
    reservable: 'Dostępny w Twoim sklepie',
    reserve: 'Zarezerwuj w sklepie',
    notInStore: 'Niedostępny w Twoim sklepie',
    inDepot: 'Dostępny w Twoim punkcie',
    notInDepot: 'Niedostępny w Twoim punkcie',
    changeStore: 'Zmień sklep',
    changeDepot: 'Zmień punkt',
  },
  wishlist: {
    add: 'Dodaj do ulubionych',
    remove: 'Usuń z ulubionych',
    added: 'Zapisano w ulubionych.',
    removed: 'Usunięto z ulubionych.',
    failed: 'Nie udało się zmienić ulubionych. Spróbuj ponownie.',
    open: 'Zobacz ulubione',
  },
  backInStock: {
    register: 'Powiadom o dostępności',
    registered: 'Damy Ci znać, gdy artykuł znów będzie dostępny.',
    failed: 'Nie udało się ustawić powiadomienia. Spróbuj ponownie.',
  },
};
