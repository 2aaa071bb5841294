export const article = (id, fields = {}) => ({
  id,
  tcm: String([...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1e9, 0)),
  title: `Article ${id}`,
  isAvailable: true,
  price: { amount: 1999 },
  ...fields,
});

/** The fields that put an article into each state of a variant. */
export const stock = {
  available: {},
  'back-in-stock': { isAvailable: false, backInStockOption: 'AVAILABLE' },
  'currently-unavailable': { isAvailable: false },
  soldout: { isAvailable: false, isSoldOut: true },
};

export const variant = (colour, size, fields = {}) =>
  article(`${colour}-${size}`, {
    dimensions: [
      { index: 0, dimensionType: 'COLOR', value: { text: colour } },
      { index: 1, dimensionType: 'SIZE', value: { text: size } },
    ],
    ...fields,
  });

export const shirt = {
  id: 'shirt',
  title: 'Shirt',
  dimensions: [
    { index: 0, dimensionType: 'COLOR', name: 'Colour' },
    { index: 1, dimensionType: 'SIZE', name: 'Size' },
  ],
  articles: [
    variant('red', 'S', stock['currently-unavailable']),
    variant('red', 'M', { maxOrderVolume: 8, sizeFinderUrl: '/sizes' }),
    variant('red', 'L', {
      maxOrderVolume: 3,
      price: { amount: 12973 },
      galleryImages: [{ url: '/red-large.jpg' }],
    }),
    variant('red', 'XL', stock['back-in-stock']),
    variant('red', 'XXL', stock.soldout),
    variant('blue', 'S'),
    variant('blue', 'M'),
  ],
};

export const single = (fields = {}, id = 'mug') => ({
  id,
  title: `Product ${id}`,
  articles: [article(id, fields)],
});

export const weeks = (...values) =>
  values.map((value) => ({ value, unit: 'week', asIso: `P${value}W` }));

export const beans = (id, beanType, fields = {}) =>
  article(id, { isCoffee: true, coffeeData: { beanType }, ...fields });

export const packageOf = (id, beanType, fields = {}) => ({
  id,
  title: id,
  beanType,
  available: true,
  prices: {
    regularPrice: { amount: 2000 },
    currentSellingPrice: { amount: 1900 },
    discountedPrice: { amount: 1800 },
  },
  recurringArticles: [
    { tcm: article(beanType === 'GROUND' ? 'ground' : 'whole').tcm, quantity: 2 },
  ],
  ...fields,
});

export const coffee = {
  id: 'coffee',
  title: 'Coffee',
  articles: [
    beans('whole', 'WHOLE_BEAN', { maxOrderVolume: 5 }),
    beans('ground', 'GROUND'),
    beans('pads', 'PAD'),
  ],
  subscription: {
    subscriptionType: 'COFFEE',
    subscriptionMasterDataId: 'coffee-plan',
    deliveryIntervals: weeks(4, 6),
    packages: [
      packageOf('Two bags', 'WHOLE_BEAN', {
        popularChoice: true,
        cupsPerDeliveryInterval: [
          { asIso: 'P4W', cups: 4 },
          { asIso: 'P6W', cups: 3 },
        ],
      }),
      packageOf('Ground, large', 'GROUND', { available: false }),
      packageOf('Ground, small', 'GROUND'),
    ],
  },
};

export const machine = {
  ...single({}, 'machine'),
  subscription: {
    ...coffee.subscription,
    subscriptionType: 'MACHINE',
    subscriptionMasterDataId: 'machine-plan',
    machinePrice: { amount: 999 },
  },
};

export const roles = {
  visitor: { isRemembered: false, isLoggedIn: false, cardStatus: 'NONE' },
  remembered: { isRemembered: true, isLoggedIn: false, cardStatus: 'NONE' },
  signedIn: { isRemembered: true, isLoggedIn: true, cardStatus: 'NONE' },
  rememberedCardCustomer: { isRemembered: true, isLoggedIn: false, cardStatus: 'ACTIVE' },
  forgottenCardCustomer: { isRemembered: false, isLoggedIn: false, cardStatus: 'ACTIVE' },
};
