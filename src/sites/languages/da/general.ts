import type { GeneralMessages } from '../../messages.js';

export const general: GeneralMessages = {
  button: { loading: 'Indlæser' },
  link: { newTab: 'åbner i en ny fane' },
  modal: { close: 'Luk' },
  quantityInput: { label: 'Antal', decrease: 'Sænk antallet', increase: 'Øg antallet' },
  tabs: { previous: 'Vis forrige faner', next: 'Vis flere faner' },
  notification: {
    info: 'Information',
    success: 'Gennemført',
    warning: 'Advarsel',
    error: 'Fejl',
    close: 'Skjul beskeden',
  },
  breadcrumb: { label: 'Du er her' },
  backToTop: { label: 'Til toppen' },
};
