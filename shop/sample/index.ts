import { ratingStatistics, type Product } from 'cortado-ui/domain';
import { createSampleContext, type SampleOptions } from './context.js';
import { altoSereno } from './products/alto-sereno.js';
import { bedLinen } from './products/bed-linen.js';
import { espressoMachine } from './products/espresso-machine.js';
import { phone } from './products/phone.js';
import { reviewsByProduct } from './reviews/index.js';

export type { SampleOptions } from './context.js';
export { sampleReviews } from './reviews/index.js';

const LISTING = [altoSereno, espressoMachine, bedLinen, phone];

/** The sample catalogue as one site sells it. It runs in a browser too, for the stories. */
export function sampleProducts(options: SampleOptions): Product[] {
  const context = createSampleContext(options);

  return LISTING.flatMap((describe) => describe(context)).map((product) => {
    const reviews = reviewsByProduct[product.id];

    return reviews ? { ...product, ratingStatistics: ratingStatistics(reviews) } : product;
  });
}
