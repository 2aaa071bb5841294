import { createMemoryAdapter } from 'cortado-ui/adapters/memory';

export const adapter = createMemoryAdapter({
  products: [
    {
      id: 'mug',
      title: 'Stoneware mug',
      subtitle: 'A sample product',
      galleryImages: [{ url: '/mug.webp' }],
      articles: [
        // Amounts are in hundredths. The cart knows an article by its `tcm`.
        {
          id: 'mug-1',
          tcm: '1001',
          title: 'Stoneware mug',
          price: { amount: 1490 },
          isAvailable: true,
        },
      ],
    },
  ],
});
