export const commerce = {};
