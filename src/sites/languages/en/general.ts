export const general = {
  button: { loading: 'Loading' },
  link: { newTab: 'opens in a new tab' },
  modal: { close: 'Close' },
  quantityInput: {
    label: 'Quantity',
    decrease: 'Decrease quantity',
    increase: 'Increase quantity',
  },
  tabs: { previous: 'Show earlier tabs', next: 'Show more tabs' },
  notification: {
    info: 'Note',
    success: 'Success',
    warning: 'Warning',
    error: 'Error',
    close: 'Dismiss message',
  },
  breadcrumb: { label: 'Breadcrumb' },
  backToTop: { label: 'Back to top' },
};
