export const { origin, laptop, tablet, mouse } = JSON.parse(process.env.VENDURE_FIXTURES);

export const shopApi = `${origin}/shop-api`;
