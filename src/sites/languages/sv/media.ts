import type { MediaMessages } from '../../messages.js';
import { pluralIn } from '../../plural.js';

const plural = /* @__PURE__ */ pluralIn('sv');

export const media: MediaMessages = {
  gallery: {
    label: 'Produktbilder',
    picture: (position, count) => `Bild ${position} av ${count}`,
    previous: 'Föregående bild',
    next: 'Nästa bild',
    enlarge: 'Förstora bilden',
    zoomIn: 'Zooma in',
    zoomOut: 'Zooma ut',
    panLeft: 'Åt vänster',
    panRight: 'Åt höger',
    panUp: 'Uppåt',
    panDown: 'Nedåt',
  },
  slider: {
    roleDescription: 'karusell',
    previous: 'Föregående',
    next: 'Nästa',
  },
  tile: {
    quickBuy: (title) => `Lägg i varukorgen: ${title}`,
    chooseVariant: (title) => `Välj och lägg i varukorgen: ${title}`,
    subscribe: (title) => `Välj prenumeration: ${title}`,
    backInStock: (title) => `Meddela mig när varan finns i lager: ${title}`,
    addToWishlist: (title) => `Lägg till i önskelistan: ${title}`,
    removeFromWishlist: (title) => `Ta bort från önskelistan: ${title}`,
    remove: (title) => `Ta bort produkt: ${title}`,
    otherPicture: (title) => `Visa annan bild: ${title}`,
    siblings: 'Varianter',
    moreSiblings: (count) => `${count} till`,
    sizes: (count) => `${count} ${plural(count, { one: 'storlek', other: 'storlekar' })}`,
    options: (count) => `${count} ${plural(count, { one: 'variant', other: 'varianter' })}`,
    unavailable: 'Tillfälligt slut',
    notifiable: 'Kan bevakas',
  },
};
