import { createMemoryAdapter } from 'cortado-ui/adapters/memory';

// Server and browser each get a copy. A real shop gives both an adapter for its backend.
export const adapter = createMemoryAdapter({
  products: [
    {
      id: 'mug',
      title: 'Stoneware mug',
      subtitle: 'A sample product',
      features: {
        description: { story: '<p>Glazed <b>by hand</b>, and safe in the dishwasher.</p>' },
      },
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
