import type { MediaMessages } from '../../messages.js';
import { pluralIn } from '../../plural.js';

const plural = /* @__PURE__ */ pluralIn('cs');

export const media: MediaMessages = {
  gallery: {
    label: 'Obrázky produktu',
    picture: (position, count) => `Obrázek ${position} z ${count}`,
    previous: 'Předchozí obrázek',
    next: 'Další obrázek',
    enlarge: 'Zvětšit obrázek',
    zoomIn: 'Přiblížit',
    zoomOut: 'Oddálit',
    panLeft: 'Doleva',
    panRight: 'Doprava',
    panUp: 'Nahoru',
    panDown: 'Dolů',
  },
  slider: {
    roleDescription: 'karusel',
    previous: 'Předchozí',
    next: 'Další',
  },
  tile: {
    quickBuy: (title) => `Přidat do košíku: ${title}`,
    chooseVariant: (title) => `Vybrat a přidat do košíku: ${title}`,
    subscribe: (title) => `Vybrat předplatné: ${title}`,
    backInStock: (title) => `Hlídat dostupnost: ${title}`,
    addToWishlist: (title) => `Přidat do oblíbených: ${title}`,
    removeFromWishlist: (title) => `Odebrat z oblíbených: ${title}`,
    remove: (title) => `Odebrat produkt: ${title}`,
    otherPicture: (title) => `Zobrazit jiný obrázek: ${title}`,
    siblings: 'Varianty',
    moreSiblings: (count) => `Ještě ${count}`,
    sizes: (count) =>
      `${count} ${plural(count, { one: 'velikost', few: 'velikosti', other: 'velikostí' })}`,
    options: (count) =>
      `${count} ${plural(count, { one: 'varianta', few: 'varianty', other: 'variant' })}`,
    unavailable: 'Momentálně nedostupné',
    notifiable: 'Lze hlídat dostupnost',
  },
};
