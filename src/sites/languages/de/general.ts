import type { GeneralMessages } from '../../messages.js';

export const general: GeneralMessages = {
  button: { loading: 'Wird geladen' },
  link: { newTab: 'öffnet in neuem Tab' },
  modal: { close: 'Schliessen' },
  quantityInput: { label: 'Menge', decrease: 'Menge verringern', increase: 'Menge erhöhen' },
  tabs: { previous: 'Vorherige Reiter anzeigen', next: 'Weitere Reiter anzeigen' },
  notification: {
    info: 'Hinweis',
    success: 'Erfolg',
    warning: 'Achtung',
    error: 'Fehler',
    close: 'Meldung ausblenden',
  },
  breadcrumb: { label: 'Sie sind hier' },
  backToTop: { label: 'Nach oben' },
};
