import * as v from 'valibot';
import { id, text, whole } from '../schemas/fields.js';

export const orderLines = {
  document: '{ result: activeOrder { lines { id quantity productVariant { id } } } }',
  result: v.nullable(
    v.object({
      lines: v.array(v.object({ id, quantity: whole, productVariant: v.object({ id }) })),
    }),
  ),
};

export const activeCustomer = {
  document: '{ result: activeCustomer { firstName } }',
  result: v.nullable(v.object({ firstName: text })),
};

const REFUSAL = '... on ErrorResult { errorCode message }';
const OUTCOME = `{
  __typename ${REFUSAL}
  ... on InsufficientStockError { quantityAvailable }
  ... on OrderLimitError { maxItems }
}`;

const outcome = v.object({
  __typename: text,
  errorCode: v.optional(text),
  message: v.optional(text),
  quantityAvailable: v.optional(v.number()),
  maxItems: v.optional(whole),
});

export type Outcome = v.InferOutput<typeof outcome>;

export const addItem = {
  document: `mutation ($id: ID!, $quantity: Int!) {
    result: addItemToOrder(productVariantId: $id, quantity: $quantity) ${OUTCOME}
  }`,
  result: outcome,
};

export const adjustLine = {
  document: `mutation ($id: ID!, $quantity: Int!) {
    result: adjustOrderLine(orderLineId: $id, quantity: $quantity) ${OUTCOME}
  }`,
  result: outcome,
};

export const removeLine = {
  document: `mutation ($id: ID!) {
    result: removeOrderLine(orderLineId: $id) { __typename ${REFUSAL} }
  }`,
  result: outcome,
};
