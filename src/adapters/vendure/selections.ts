import * as v from 'valibot';
import { id, listOf, number, text, whole } from '../schemas/fields.js';
import type { VendureCustomFields } from './options.js';

// Each selection stands beside the schema of its answer.

const ASSET = '{ preview width type }';
const asset = v.object({ preview: text, width: number, type: text });
const pictures = { featuredAsset: v.fallback(v.nullable(asset), null), assets: listOf(asset) };

const named = { id, code: text, name: text };

export function variantSelection(customFields: VendureCustomFields = {}) {
  const aliases = Object.entries(customFields).flatMap(([alias, name]) =>
    name ? [`${alias}: ${name}`] : [],
  );

  return `{
    id sku priceWithTax stockLevel featuredAsset ${ASSET} assets ${ASSET}
    options { id code name groupId }
    ${aliases.length > 0 ? `customFields { ${aliases.join(' ')} }` : ''}
  }`;
}

export const variant = v.object({
  id,
  sku: text,
  priceWithTax: whole,
  stockLevel: text,
  ...pictures,
  options: v.array(v.object({ ...named, groupId: id })),
  customFields: v.nullish(v.record(text, v.unknown())),
});

export const PRODUCT_FIELDS = `
  id name slug languageCode featuredAsset ${ASSET} assets ${ASSET}
  optionGroups { id code name options { id } }
  facetValues { name facet { code } }
`;

export const productFields = v.object({
  id,
  name: text,
  slug: text,
  languageCode: text,
  ...pictures,
  optionGroups: v.array(v.object({ ...named, options: v.array(v.object({ id })) })),
  facetValues: listOf(v.object({ name: text, facet: v.object({ code: text }) })),
});

/** What only the product page shows. */
export const PAGE_FIELDS = 'description collections { breadcrumbs { id name } }';

export const collections = listOf(v.object({ id, name: text }));

export const product = v.object({
  ...productFields.entries,
  variants: listOf(variant),
  description: v.nullish(text),
  collections: v.optional(listOf(v.object({ breadcrumbs: collections }))),
});

export type VendureAsset = v.InferOutput<typeof asset>;
export type VendureVariant = v.InferOutput<typeof variant>;
export type VendureProduct = v.InferOutput<typeof product>;
