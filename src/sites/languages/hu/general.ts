import type { GeneralMessages } from '../../messages.js';

export const general: GeneralMessages = {
  button: { loading: 'Betöltés' },
  link: { newTab: 'új lapon nyílik meg' },
  modal: { close: 'Bezárás' },
  quantityInput: {
    label: 'Mennyiség',
    decrease: 'Mennyiség csökkentése',
    increase: 'Mennyiség növelése',
  },
  tabs: { previous: 'Előző fülek megjelenítése', next: 'További fülek megjelenítése' },
  notification: {
    info: 'Tájékoztatás',
    success: 'Sikeres művelet',
    warning: 'Figyelem',
    error: 'Hiba',
    close: 'Üzenet elrejtése',
  },
  breadcrumb: { label: 'Navigációs útvonal' },
  backToTop: { label: 'Vissza az oldal tetejére' },
};
