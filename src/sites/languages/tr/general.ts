import type { GeneralMessages } from '../../messages.js';

export const general: GeneralMessages = {
  button: { loading: 'Yükleniyor' },
  link: { newTab: 'yeni sekmede açılır' },
  modal: { close: 'Kapat' },
  quantityInput: { label: 'Adet', decrease: 'Adedi azalt', increase: 'Adedi artır' },
  tabs: { previous: 'Önceki sekmeleri göster', next: 'Sonraki sekmeleri göster' },
  notification: {
    info: 'Bilgi',
    success: 'Başarılı',
    warning: 'Uyarı',
    error: 'Hata',
    close: 'Mesajı gizle',
  },
  breadcrumb: { label: 'Sayfa yolu' },
  backToTop: { label: 'Başa dön' },
};
