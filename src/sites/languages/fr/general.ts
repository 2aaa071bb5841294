import type { GeneralMessages } from '../../messages.js';

export const general: GeneralMessages = {
  button: { loading: 'Chargement en cours' },
  link: { newTab: 's’ouvre dans un nouvel onglet' },
  modal: { close: 'Fermer' },
  quantityInput: {
    label: 'Quantité',
    decrease: 'Diminuer la quantité',
    increase: 'Augmenter la quantité',
  },
  tabs: { previous: 'Afficher les onglets précédents', next: 'Afficher les onglets suivants' },
  notification: {
    info: 'Information',
    success: 'Confirmation',
    warning: 'Attention',
    error: 'Erreur',
    close: 'Masquer le message',
  },
  breadcrumb: { label: 'Fil d’Ariane' },
  backToTop: { label: 'Retour en haut' },
};
