import type { MediaMessages } from '../../messages.js';

export const media: MediaMessages = {
  gallery: {
    label: 'Produktbilder',
    picture: (position, count) => `Bild ${position} von ${count}`,
    previous: 'Vorheriges Bild',
    next: 'Nächstes Bild',
    enlarge: 'Bild im Detail ansehen',
    zoomIn: 'Heranzoomen',
    zoomOut: 'Herauszoomen',
    panLeft: 'Nach links',
    panRight: 'Nach rechts',
    panUp: 'Nach oben',
    panDown: 'Nach unten',
  },
  slider: {
    roleDescription: 'Karussell',
    previous: 'Zurück',
    next: 'Weiter',
  },
  tile: {
    quickBuy: (title) => `In den Warenkorb: ${title}`,
    chooseVariant: (title) => `Auswählen und in den Warenkorb: ${title}`,
    subscribe: (title) => `Abo auswählen: ${title}`,
    backInStock: (title) => `Bei Verfügbarkeit benachrichtigen: ${title}`,
    addToWishlist: (title) => `Auf die Merkliste: ${title}`,
    removeFromWishlist: (title) => `Von der Merkliste entfernen: ${title}`,
    remove: (title) => `Produkt entfernen: ${title}`,
    otherPicture: (title) => `Anderes Bild anzeigen: ${title}`,
    siblings: 'Varianten',
    moreSiblings: (count) => `${count} weitere`,
    sizes: (count) => `${count} ${count === 1 ? 'Format' : 'Formate'}`,
    options: (count) => `${count} ${count === 1 ? 'Variante' : 'Varianten'}`,
    unavailable: 'Derzeit nicht verfügbar',
    notifiable: 'Benachrichtigung möglich',
  },
};
