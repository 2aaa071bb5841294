import type { GeneralMessages } from '../../messages.js';

export const general: GeneralMessages = {
  button: { loading: 'Läser in' },
  link: { newTab: 'öppnas i en ny flik' },
  modal: { close: 'Stäng' },
  quantityInput: { label: 'Antal', decrease: 'Minska antalet', increase: 'Öka antalet' },
  tabs: { previous: 'Visa föregående flikar', next: 'Visa fler flikar' },
  notification: {
    info: 'Information',
    success: 'Klart',
    warning: 'Varning',
    error: 'Fel',
    close: 'Dölj meddelandet',
  },
  breadcrumb: { label: 'Du är här' },
  backToTop: { label: 'Till toppen' },
};
