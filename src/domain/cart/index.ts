export { assembleCart, type CartContents } from './assemble-cart.js';
export { toCartArticle } from './cart-article.js';
export { toCartSubscription } from './cart-subscription.js';
export { exceededLimit, type CartLimits } from './limits.js';
