import type { MediaMessages } from '../../messages.js';
import { pluralIn } from '../../plural.js';

const plural = /* @__PURE__ */ pluralIn('pl');

export const media: MediaMessages = {
  gallery: {
    label: 'Zdjęcia produktu',
    picture: (position, count) => `Zdjęcie ${position} z ${count}`,
    previous: 'Poprzednie zdjęcie',
    next: 'Następne zdjęcie',
    enlarge: 'Powiększ zdjęcie',
    zoomIn: 'Przybliż',
    zoomOut: 'Oddal',
    panLeft: 'W lewo',
    panRight: 'W prawo',
    panUp: 'W górę',
    panDown: 'W dół',
  },
  slider: {
    roleDescription: 'karuzela',
    previous: 'Wstecz',
    next: 'Dalej',
  },
  tile: {
    quickBuy: (title) => `Dodaj do koszyka: ${title}`,
    chooseVariant: (title) => `Wybierz i dodaj do koszyka: ${title}`,
    subscribe: (title) => `Wybierz subskrypcję: ${title}`,
    backInStock: (title) => `Powiadom o dostępności: ${title}`,
    addToWishlist: (title) => `Dodaj do ulubionych: ${title}`,
    removeFromWishlist: (title) => `Usuń z ulubionych: ${title}`,
    remove: (title) => `Usuń produkt: ${title}`,
    otherPicture: (title) => `Pokaż inne zdjęcie: ${title}`,
    siblings: 'Warianty',
    moreSiblings: (count) => `Jeszcze ${count}`,
    sizes: (count) =>
      `${count} ${plural(count, { one: 'rozmiar', few: 'rozmiary', other: 'rozmiarów' })}`,
    options: (count) =>
      `${count} ${plural(count, { one: 'wariant', few: 'warianty', other: 'wariantów' })}`,
    unavailable: 'Obecnie niedostępny',
    notifiable: 'Możliwe powiadomienie',
  },
};
