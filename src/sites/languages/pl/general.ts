import type { GeneralMessages } from '../../messages.js';

export const general: GeneralMessages = {
  button: { loading: 'Ładowanie' },
  link: { newTab: 'otwiera się w nowej karcie' },
  modal: { close: 'Zamknij' },
  quantityInput: { label: 'Ilość', decrease: 'Zmniejsz ilość', increase: 'Zwiększ ilość' },
  tabs: { previous: 'Pokaż poprzednie zakładki', next: 'Pokaż kolejne zakładki' },
  notification: {
    info: 'Informacja',
    success: 'Gotowe',
    warning: 'Uwaga',
    error: 'Błąd',
    close: 'Ukryj komunikat',
  },
  breadcrumb: { label: 'Ścieżka nawigacji' },
  backToTop: { label: 'Wróć na górę' },
};
