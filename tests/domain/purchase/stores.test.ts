import { mayBuy, offersCrossChannel, offersDepot } from 'cortado-ui/domain';
import { AT, CH, CH_FR, CZ, DE, HU, PL, SK, TR } from 'cortado-ui/sites';
import { expect, test } from 'vitest';
import {
  branchAction,
  storeFinderAddress,
  storeFinderMode,
} from '../../../src/domain/purchase/cross-channel.js';
import { article, roles } from '../../support/products.js';

const towel = article('towel', { isDepotDeliveryPossible: true });

const sites = { DE, AT, CH, CH_FR, PL, CZ, HU, SK, TR };

test.each([
  ['DE', true, true, 'AFFILIATE_DEPOT'],
  ['AT', true, true, 'AFFILIATE_DEPOT'],
  ['CH', true, true, 'AFFILIATE_DEPOT'],
  ['CH_FR', true, true, 'AFFILIATE_DEPOT'],
  ['PL', true, false, 'AFFILIATE'],
  ['CZ', true, false, 'AFFILIATE'],
  ['HU', true, false, 'AFFILIATE'],
  ['SK', true, false, 'AFFILIATE'],
  ['TR', false, false, 'AFFILIATE'],
])('%s has stores: %s, depots: %s, and searches %s', (site, hasStores, hasDepots, mode) => {
  const { rules } = sites[site];

  expect(offersCrossChannel(towel, roles.visitor, rules)).toBe(hasStores);
  expect(offersDepot(towel, rules)).toBe(hasDepots);
  expect(storeFinderMode(towel, rules)).toBe(mode);
  expect(offersDepot({ ...towel, isCoffee: true }, rules)).toBe(false);
});

test.each([
  { bulky: true },
  { shipper: true },
  { isExternalDistributor: true },
  { isShippedDigitally: true },
  { price: undefined },
  { price: { amount: 0 } },
  { isCardOnly: true },
])('no store offers %j', (fields) => {
  expect(offersCrossChannel({ ...towel, ...fields }, roles.signedIn, DE.rules)).toBe(false);
});

test('an online-only article is searched in depots alone', () => {
  expect(storeFinderMode({ ...towel, onlineExclusive: true }, DE.rules)).toBe('DEPOT');
});

test.each([
  ['COLLECT', '12', {}, 'collect'],
  ['COLLECT', '12a', {}, undefined],
  ['COLLECT', '12', { tcm: 'SKU-1' }, undefined],
  ['RESERVE', '12', { storeReservationAllowed: true }, 'reserve'],
  ['RESERVE', '12', {}, undefined],
  ['NONE', '12', { storeReservationAllowed: true }, undefined],
])('%s at branch %s with %j offers %s', (crosschannelavailability, id, fields, action) => {
  expect(branchAction({ ...towel, ...fields }, { id, crosschannelavailability })).toBe(action);
});

test.each([
  ['AFFILIATE', 'affiliate-availability', 'affiliate'],
  ['DEPOT', 'affiliate-availability', 'depot'],
  ['AFFILIATE_DEPOT', 'affiliate-availability', 'affiliate,depot'],
  ['AFFILIATE_RESERVE', 'reserve', 'affiliate'],
])('the finder for %s is at %s, filtered by %s', (mode, path, filter) => {
  const request = { mode, productId: 'p', articleId: 'a', storeId: '12', locale: 'de-AT' };

  expect(storeFinderAddress(request)).toEqual({
    path,
    query: {
      product_id: 'p',
      article_id: 'a',
      context: mode,
      filter,
      store_id: '12',
      locale: 'de-AT',
    },
  });
});

test.each(Object.keys(roles))('a card-only article and the role %s', (role) => {
  expect(mayBuy(towel, roles[role])).toBe(true);
  expect(mayBuy({ ...towel, isCardOnly: true }, roles[role])).toBe(
    role === 'rememberedCardCustomer',
  );
});
