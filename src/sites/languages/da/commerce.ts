import type { CommerceMessages } from '../../messages.js';

export const commerce: CommerceMessages = {};
