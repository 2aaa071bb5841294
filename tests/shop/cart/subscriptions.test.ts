import { expect, it } from 'vitest';
import { importCatalogue } from '../../../shop/catalogue/import-catalogue.js';
import { configuration, line, newCardCustomer, newGuest, refusal } from '../support/api-client.js';
import { testCatalogue } from '../support/test-catalogue.js';
import { ownShop } from '../support/test-shop.js';

const MACHINE = {
  subscriptionMasterDataId: 'machine-plan',
  nonRecurringArticles: [{ tcm: '21', quantity: 1 }],
};

/** The test catalogue, with these fields on one article. */
function catalogueWith(tcm, fields, stock = {}) {
  const catalogue = { ...testCatalogue(), sampleAccounts: [], stock };
  const articles = catalogue.editions.flatMap(({ products }) =>
    products.flatMap((product) => product.articles),
  );
  Object.assign(
    articles.find((article) => article.tcm === tcm),
    fields,
  );

  return catalogue;
}

async function subscribe(client, fields?) {
  const { id } = await client.ok('POST /subscription-configurations', configuration(fields));

  return { id, ...(await client.send(`PUT /cart/subscriptions/${id}`)) };
}

it('delivers a card-only coffee to card customers only', async () => {
  const shop = await ownShop(catalogueWith('11', { isCardOnly: true }));
  const guest = await newGuest(shop);

  expect(await guest.send('POST /subscription-configurations', configuration())).toMatchObject(
    refusal(400, 'INVALID_SUBSCRIPTION'),
  );
  expect((await subscribe(await newCardCustomer(shop))).status).toBe(204);
});

it.each([
  ['STOCK', {}, { 21: 2 }],
  ['MAX_ORDER_VOLUME', { maxOrderVolume: 2 }, {}],
])(
  'counts bought and subscribed machines together against %s',
  async (limitType, fields, stock) => {
    const guest = await newGuest(await ownShop(catalogueWith('21', fields, stock)));
    const refused = { status: 400, body: { quantityStatus: { limitType, limit: 2 } } };
    await guest.add('21');
    const { id } = await subscribe(guest, MACHINE);

    expect(await subscribe(guest, MACHINE)).toMatchObject(refused);
    expect(await guest.send('POST /cart/articles', line('21'))).toMatchObject(refused);

    await guest.ok(`PUT /cart/subscriptions/${id}`);
    expect(await guest.cart()).toMatchObject({
      articles: [{ quantity: { quantity: 1, maximum: 1 } }],
      numberOfArticles: 2,
    });
  },
);

it('sets apart the machines that the stock no longer covers', async () => {
  const shop = await ownShop();
  const guest = await newGuest(shop);
  const [first, second] = [await subscribe(guest, MACHINE), await subscribe(guest, MACHINE)];
  await guest.add('21');
  await importCatalogue(shop.services.database, catalogueWith('21', {}, { 21: 1 }));

  expect(await guest.cart()).toMatchObject({
    subscriptions: [{ subscriptionConfigurationId: first.id }],
    defectiveSubscriptions: [{ subscriptionConfigurationId: second.id }],
    defectiveArticles: [{ tcm: '21' }],
  });
});

it('charges for the first delivery as for any order', async () => {
  const guest = await newGuest(await ownShop(catalogueWith('21', { shipper: true })));
  await subscribe(guest);

  expect(await guest.checkout({ selectedPaymentMethod: 'CASH_ON_DELIVERY' })).toMatchObject({
    cart: { priceSummary: { shippingCosts: 495, paymentOnDeliveryCosts: 390 } },
    additionalCartInfo: { priceAdditionalInfo: { missingForFreeShipping: 1700 } },
  });

  await guest.add('71', 17);
  expect((await guest.cart()).priceSummary.shippingCosts).toBe(0);

  await subscribe(guest, MACHINE);
  expect((await guest.cart()).priceSummary.shippingCosts).toBe(2900);
});
