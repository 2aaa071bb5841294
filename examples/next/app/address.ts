/** Search engines need whole addresses. A real shop names its public origin here. */
export const ORIGIN = 'https://shop.example';

export const productPath = ({ id }: { id: string }) => `/products/${encodeURIComponent(id)}`;
