import type { MediaMessages } from '../../messages.js';
import { pluralIn } from '../../plural.js';

const plural = /* @__PURE__ */ pluralIn('da');

export const media: MediaMessages = {
  gallery: {
    label: 'Produktbilleder',
    picture: (position, count) => `Billede ${position} af ${count}`,
    previous: 'Forrige billede',
    next: 'Næste billede',
    enlarge: 'Forstør billedet',
    zoomIn: 'Zoom ind',
    zoomOut: 'Zoom ud',
    panLeft: 'Mod venstre',
    panRight: 'Mod højre',
    panUp: 'Op',
    panDown: 'Ned',
  },
  slider: {
    roleDescription: 'karrusel',
    previous: 'Forrige',
    next: 'Næste',
  },
  tile: {
    quickBuy: (title) => `Læg i kurv: ${title}`,
    chooseVariant: (title) => `Vælg og læg i kurv: ${title}`,
    subscribe: (title) => `Vælg abonnement: ${title}`,
    backInStock: (title) => `Giv mig besked, når varen er på lager: ${title}`,
    addToWishlist: (title) => `Føj til ønskelisten: ${title}`,
    removeFromWishlist: (title) => `Fjern fra ønskelisten: ${title}`,
    remove: (title) => `Fjern produkt: ${title}`,
    otherPicture: (title) => `Vis andet billede: ${title}`,
    siblings: 'Varianter',
    moreSiblings: (count) => `${count} mere`,
    sizes: (count) => `${count} ${plural(count, { one: 'størrelse', other: 'størrelser' })}`,
    options: (count) => `${count} ${plural(count, { one: 'variant', other: 'varianter' })}`,
    unavailable: 'Ikke på lager lige nu',
    notifiable: 'Mulighed for besked',
  },
};
