import type { PurchaseMessages } from '../../messages.js';

export const purchase: PurchaseMessages = {};
