export { discountPercentage } from './discount.js';
export { energyScale, leastEfficient, type EnergyScale } from './energy.js';
export { productFlags, visibleFlags } from './flags.js';
export { flavourModel } from './flavour.js';
export { hirePurchase, type HirePurchaseInput, type HirePurchasePlan } from './hire-purchase.js';
export { priceModel } from './price-model.js';
