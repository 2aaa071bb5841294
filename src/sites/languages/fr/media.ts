import type { MediaMessages } from '../../messages.js';
import { pluralIn } from '../../plural.js';

const plural = /* @__PURE__ */ pluralIn('fr');

export const media: MediaMessages = {
  gallery: {
    label: 'Photos du produit',
    picture: (position, count) => `Photo ${position} sur ${count}`,
    previous: 'Photo précédente',
    next: 'Photo suivante',
    enlarge: 'Agrandir la photo',
    zoomIn: 'Zoom avant',
    zoomOut: 'Zoom arrière',
    panLeft: 'Vers la gauche',
    panRight: 'Vers la droite',
    panUp: 'Vers le haut',
    panDown: 'Vers le bas',
  },
  slider: {
    roleDescription: 'carrousel',
    previous: 'Précédent',
    next: 'Suivant',
  },
  tile: {
    quickBuy: (title) => `Ajouter au panier\u00a0: ${title}`,
    chooseVariant: (title) => `Choisir et ajouter au panier\u00a0: ${title}`,
    subscribe: (title) => `Choisir l’abonnement\u00a0: ${title}`,
    backInStock: (title) => `M’avertir du retour en stock\u00a0: ${title}`,
    addToWishlist: (title) => `Ajouter aux favoris\u00a0: ${title}`,
    removeFromWishlist: (title) => `Retirer des favoris\u00a0: ${title}`,
    remove: (title) => `Supprimer le produit\u00a0: ${title}`,
    otherPicture: (title) => `Voir l’autre photo\u00a0: ${title}`,
    siblings: 'Variantes',
    moreSiblings: (count) => `${count} de plus`,
    sizes: (count) => `${count} ${plural(count, { one: 'taille', other: 'tailles' })}`,
    options: (count) => `${count} ${plural(count, { one: 'variante', other: 'variantes' })}`,
    unavailable: 'Actuellement indisponible',
    notifiable: 'Alerte possible',
  },
};
