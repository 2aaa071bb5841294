/** The address of one of the sample catalogue's drawings, such as `coffee-bag`. */
export const picture = (name: string) => `pictures/${name}.webp`;
