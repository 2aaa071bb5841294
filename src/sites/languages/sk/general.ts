import type { GeneralMessages } from '../../messages.js';

export const general: GeneralMessages = {
  button: { loading: 'Načítava sa' },
  link: { newTab: 'otvorí sa na novej karte' },
  modal: { close: 'Zavrieť' },
  quantityInput: { label: 'Množstvo', decrease: 'Znížiť množstvo', increase: 'Zvýšiť množstvo' },
  tabs: { previous: 'Zobraziť predchádzajúce záložky', next: 'Zobraziť ďalšie záložky' },
  notification: {
    info: 'Informácia',
    success: 'Hotovo',
    warning: 'Upozornenie',
    error: 'Chyba',
    close: 'Skryť správu',
  },
  breadcrumb: { label: 'Navigačná cesta' },
  backToTop: { label: 'Späť nahor' },
};
