export { offersCrossChannel, offersDepot } from './cross-channel.js';
export { mayBuy, meetsCardCondition } from './shopper-rights.js';
export {
  selectInterval,
  selectPackage,
  subscriptionConfiguration,
  subscriptionPriceModel,
} from './subscriptions.js';
