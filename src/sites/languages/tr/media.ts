import type { MediaMessages } from '../../messages.js';

export const media: MediaMessages = {
  gallery: {
    label: 'Ürün görselleri',
    picture: (position, count) => `Görsel ${position} / ${count}`,
    previous: 'Önceki görsel',
    next: 'Sonraki görsel',
    enlarge: 'Görseli büyüt',
    zoomIn: 'Yakınlaştır',
    zoomOut: 'Uzaklaştır',
    panLeft: 'Sola kaydır',
    panRight: 'Sağa kaydır',
    panUp: 'Yukarı kaydır',
    panDown: 'Aşağı kaydır',
  },
  slider: {
    roleDescription: 'kayan liste',
    previous: 'Önceki',
    next: 'Sonraki',
  },
  tile: {
    quickBuy: (title) => `Sepete ekle: ${title}`,
    chooseVariant: (title) => `Seç ve sepete ekle: ${title}`,
    subscribe: (title) => `Abonelik seç: ${title}`,
    backInStock: (title) => `Gelince haber ver: ${title}`,
    addToWishlist: (title) => `Favorilere ekle: ${title}`,
    removeFromWishlist: (title) => `Favorilerden çıkar: ${title}`,
    remove: (title) => `Ürünü kaldır: ${title}`,
    otherPicture: (title) => `Diğer görseli göster: ${title}`,
    siblings: 'Seçenekler',
    moreSiblings: (count) => `${count} tane daha`,
    sizes: (count) => `${count} boyut`,
    options: (count) => `${count} seçenek`,
    unavailable: 'Şu anda mevcut değil',
    notifiable: 'Bildirim alınabilir',
  },
};
