export const article = (tcm, amount, fields = {}) => ({
  id: `a${tcm}`,
  tcm,
  title: `Article ${tcm}`,
  isAvailable: true,
  price: { amount },
  ...fields,
});

export const product = (id, articles, fields = {}) => ({ id, title: id, articles, ...fields });

const offer = (subscriptionType, subscriptionMasterDataId, fields = {}) => ({
  subscriptionType,
  subscriptionMasterDataId,
  deliveryIntervals: [{ value: 6, unit: 'week', asIso: 'P6W' }],
  packages: [2, 4].map((quantity) => ({
    id: `${quantity}-bags`,
    title: `${quantity} bags`,
    available: quantity === 2,
    prices: {
      regularPrice: { amount: 1299 * quantity },
      discountedPrice: { amount: 1100 * quantity },
    },
    recurringArticles: [{ tcm: '11', quantity }],
  })),
  ...fields,
});

const coffee = [{ id: 'coffee', title: 'Coffee' }];
const home = [
  { id: 'home', title: 'Home' },
  { id: 'cups', title: 'Cups' },
];

const store = (id, kind, fields) => ({
  id,
  kind,
  country: 'DE',
  name: `Store ${id}`,
  address: { street: 'Teststrasse 1', zip: '20457', city: 'Hamburg' },
  ...fields,
});

const campaign = (id, effect, fields) => ({
  id,
  name: { en: id, de: `${id} (de)` },
  effect,
  ...fields,
});

export const ANNA = { email: 'anna@example.com', password: 'sample-anna' };
export const CARL = { email: 'carl@example.com', password: 'sample-carl' };

/** One article for each rule, at prices that are easy to add up by hand. */
export const testCatalogue = () => ({
  editions: [
    {
      products: [
        product('beans', [article('11', 1299, { maxOrderVolume: 5 }), article('12', 1399)], {
          categories: coffee,
          isCoffee: true,
          subscription: offer('COFFEE', 'coffee-plan'),
          features: { description: { story: 'A long story' } },
        }),
        product('machine', [article('21', 49_900, { isReturnableElectronicGood: true })], {
          categories: coffee,
          subscription: offer('MACHINE', 'machine-plan', { machinePrice: { amount: 9900 } }),
        }),
        product(
          'mug',
          [
            article('31', 999, { storeReservationAllowed: true, isDepotDeliveryPossible: true }),
            article('32', 999),
            article('33', 999, { isAvailable: false, backInStockOption: 'AVAILABLE' }),
          ],
          { categories: home },
        ),
        product('grinder', [article('41', 7900, { isCardOnly: true })]),
        product('gift-card', [article('51', 2500, { productType: 'GIFT_CARD' })]),
        product('sideboard', [article('61', 30_000, { shipper: true })]),
        product('filters', [article('71', 100, { maxOrderVolume: 1000 })]),
        product('radio', [article('81', 0)]),
      ],
      reviews: {
        beans: Array.from({ length: 23 }, (_, number) => ({
          tcmArticleNumber: '11',
          crmGroupId: `r${number}`,
          raterName: `Rater ${number}`,
          starRating: 1 + (number % 5),
          ratingDate: `2026-11-${String(number + 1).padStart(2, '0')}`,
          likesCount: number === 4 ? 1 : 0,
        })),
      },
    },
  ],
  stock: { 32: 2 },
  stores: [
    store('1', 'affiliate', { offersCollection: true, stock: { 11: 3, 31: 5, 61: 1 } }),
    store('2', 'affiliate', { stock: { 11: 3, 31: 2 } }),
    store('3', 'depot', { stock: { 11: 3, 31: 1 } }),
    store('4', 'affiliate', { country: 'AT', offersCollection: true, stock: { 11: 3 } }),
  ],
  campaigns: [
    campaign('ten', { type: 'PERCENT', percent: 10 }, { voucherCode: 'Ten' }),
    campaign(
      'five',
      { type: 'AMOUNT', amounts: { EUR: 500 } },
      { voucherCode: 'FIVE', categoryId: 'coffee', minimumSum: { EUR: 2500 } },
    ),
    campaign(
      'old',
      { type: 'PERCENT', percent: 50 },
      { voucherCode: 'OLD', validUntil: '2027-01-06' },
    ),
    campaign(
      'cups',
      { type: 'PERCENT', percent: 5 },
      { categoryId: 'cups', minimumSum: { EUR: 5000 } },
    ),
    campaign('present', { type: 'FREE_ARTICLE', tcm: '12' }, { minimumSum: { EUR: 40_000 } }),
  ],
  giftCards: [
    { number: '6001', pin: '1234', currency: 'EUR', balance: 2500 },
    { number: '6002', pin: '1234', currency: 'CHF', balance: 2500 },
  ],
  sampleAccounts: [
    { ...ANNA, name: 'Anna', cardStatus: 'NONE' },
    {
      ...CARL,
      name: 'Carl',
      cardStatus: 'ACTIVE',
      loyaltyBeans: 400,
      favouriteStoreIds: ['1', '3'],
    },
  ],
});
