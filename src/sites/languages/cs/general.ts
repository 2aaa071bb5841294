import type { GeneralMessages } from '../../messages.js';

export const general: GeneralMessages = {
  button: { loading: 'Načítá se' },
  link: { newTab: 'otevře se na nové kartě' },
  modal: { close: 'Zavřít' },
  quantityInput: { label: 'Množství', decrease: 'Snížit množství', increase: 'Zvýšit množství' },
  tabs: { previous: 'Zobrazit předchozí záložky', next: 'Zobrazit další záložky' },
  notification: {
    info: 'Informace',
    success: 'Hotovo',
    warning: 'Upozornění',
    error: 'Chyba',
    close: 'Skrýt zprávu',
  },
  breadcrumb: { label: 'Drobečková navigace' },
  backToTop: { label: 'Zpět nahoru' },
};
