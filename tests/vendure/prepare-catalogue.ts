import { setTimeout } from 'node:timers/promises';
import { signInAsAdmin } from './admin.js';

/** Gives the sample catalogue the cases that it lacks, and says where they are. */
export async function prepareCatalogue(origin: string) {
  const admin = await signInAsAdmin(origin);

  async function find(slug: string) {
    const { product } = await admin(`{ product(slug: "${slug}") { id variants { id } } }`);
    return { id: product.id, variantIds: product.variants.map(({ id }) => id) };
  }
  const updateVariant = (input) =>
    admin(
      'mutation ($input: UpdateProductVariantInput!) { updateProductVariants(input: [$input]) { id } }',
      { input },
    );

  const [laptop, tablet, mouse] = await Promise.all(
    ['laptop', 'tablet', 'cordless-mouse'].map(find),
  );

  await updateVariant({ id: tablet.variantIds[0], stockOnHand: 5 });
  await updateVariant({ id: tablet.variantIds[1], stockOnHand: 0 });
  await updateVariant({
    id: mouse.variantIds[0],
    customFields: {
      oldPrice: 2999,
      contentQuantity: 0.5,
      baseUnit: 'kg',
      energyClass: 'B',
      productSheet: '/sheets/mouse.pdf',
    },
  });
  await admin(`mutation {
    updateProduct(input: { id: ${laptop.id}, translations: [
      { languageCode: de, name: "Notebook", slug: "notebook", description: "<p>Sehr leicht.</p>" }
    ] }) { id }
    createPromotion(input: {
      enabled: true, couponCode: "TEN", conditions: [],
      actions: [{ code: "order_percentage_discount", arguments: [{ name: "discount", value: "10" }] }],
      translations: [{ languageCode: en, name: "Ten percent" }]
    }) { __typename }
  }`);

  const { activeChannel } = await admin('{ activeChannel { defaultTaxZone { id } } }');
  const zone = activeChannel.defaultTaxZone.id;
  const { createChannel } = await admin(`mutation {
    createChannel(input: {
      code: "germany", token: "germany", defaultLanguageCode: en, availableLanguageCodes: [en, de],
      defaultCurrencyCode: EUR, pricesIncludeTax: false,
      defaultTaxZoneId: ${zone}, defaultShippingZoneId: ${zone}
    }) { ... on Channel { id } }
  }`);
  await admin(`mutation {
    assignProductsToChannel(input: {
      channelId: ${createChannel.id}, productIds: [${laptop.id}], priceFactor: 0.5
    }) { id }
    reindex { id }
  }`);

  // The search index and the collections are filled by jobs.
  const openJobs = `{ jobs(options: { filter: { isSettled: { eq: false } } }) { totalItems } }`;
  while ((await admin(openJobs)).jobs.totalItems > 0) await setTimeout(250);

  return { laptop, tablet, mouse };
}
