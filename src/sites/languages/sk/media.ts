import type { MediaMessages } from '../../messages.js';
import { pluralIn } from '../../plural.js';

const plural = /* @__PURE__ */ pluralIn('sk');

export const media: MediaMessages = {
  gallery: {
    label: 'Obrázky produktu',
    picture: (position, count) => `Obrázok ${position} z ${count}`,
    previous: 'Predchádzajúci obrázok',
    next: 'Ďalší obrázok',
    enlarge: 'Zväčšiť obrázok',
    zoomIn: 'Priblížiť',
    zoomOut: 'Oddialiť',
    panLeft: 'Doľava',
    panRight: 'Doprava',
    panUp: 'Nahor',
    panDown: 'Nadol',
  },
  slider: {
    roleDescription: 'karusel',
    previous: 'Späť',
    next: 'Ďalej',
  },
  tile: {
    quickBuy: (title) => `Pridať do košíka: ${title}`,
    chooseVariant: (title) => `Vybrať a pridať do košíka: ${title}`,
    subscribe: (title) => `Vybrať predplatné: ${title}`,
    backInStock: (title) => `Strážiť dostupnosť: ${title}`,
    addToWishlist: (title) => `Pridať do obľúbených: ${title}`,
    removeFromWishlist: (title) => `Odobrať z obľúbených: ${title}`,
    remove: (title) => `Odstrániť produkt: ${title}`,
    otherPicture: (title) => `Zobraziť iný obrázok: ${title}`,
    siblings: 'Varianty',
    moreSiblings: (count) => `Ešte ${count}`,
    sizes: (count) =>
      `${count} ${plural(count, { one: 'veľkosť', few: 'veľkosti', other: 'veľkostí' })}`,
    options: (count) =>
      `${count} ${plural(count, { one: 'variant', few: 'varianty', other: 'variantov' })}`,
    unavailable: 'Momentálne nedostupné',
    notifiable: 'Možno strážiť dostupnosť',
  },
};
