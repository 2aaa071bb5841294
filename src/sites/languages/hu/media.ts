import type { MediaMessages } from '../../messages.js';

export const media: MediaMessages = {
  gallery: {
    label: 'Termékképek',
    picture: (position, count) => `${position}. kép, összesen ${count}`,
    previous: 'Előző kép',
    next: 'Következő kép',
    enlarge: 'Kép nagyítása',
    zoomIn: 'Nagyítás',
    zoomOut: 'Kicsinyítés',
    panLeft: 'Balra',
    panRight: 'Jobbra',
    panUp: 'Fel',
    panDown: 'Le',
  },
  slider: {
    roleDescription: 'körhinta',
    previous: 'Előző',
    next: 'Következő',
  },
  tile: {
    quickBuy: (title) => `Kosárba: ${title}`,
    chooseVariant: (title) => `Kiválasztás és kosárba: ${title}`,
    subscribe: (title) => `Előfizetés kiválasztása: ${title}`,
    backInStock: (title) => `Értesítést kérek, ha újra kapható: ${title}`,
    addToWishlist: (title) => `Hozzáadás a kedvencekhez: ${title}`,
    removeFromWishlist: (title) => `Eltávolítás a kedvencek közül: ${title}`,
    remove: (title) => `Termék eltávolítása: ${title}`,
    otherPicture: (title) => `Másik kép megjelenítése: ${title}`,
    siblings: 'Változatok',
    moreSiblings: (count) => `További ${count}`,
    sizes: (count) => `${count} méret`,
    options: (count) => `${count} változat`,
    unavailable: 'Jelenleg nem kapható',
    notifiable: 'Értesítés kérhető',
  },
};
