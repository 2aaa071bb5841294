const HEADER =
  'Handle,Title,Body (HTML),Vendor,Type,Option1 Name,Option1 Value,Variant SKU,Variant Price';

/** Products in ten categories, as a Shopify export. Product n is at `productPath(n)`. */
export function catalogueCsv(products: number, variants: number): string {
  const rows = [HEADER];

  for (let product = 0; product < products; product++) {
    const description = `<p>Article ${product} is woven from <b>linen</b> and washed twice.</p>`;
    const shared = `Article ${product},${description},Maker ${product % 25},Range ${product % 10},Size`;

    for (let variant = 0; variant < variants; variant++) {
      const price = (9.99 + ((product * 37) % 200) + variant).toFixed(2);
      const own = `${40 + variant} cm,${product}-${variant},${price}`;

      rows.push(variant === 0 ? `p${product},${shared},${own}` : `p${product},,,,,,${own}`);
    }
  }

  return rows.join('\n');
}

export const productPath = (product: number) => `/de/products/p${product}/article-${product}`;
