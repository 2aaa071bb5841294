import { defineConfig } from 'vite';
import { sourceBuild } from '../scripts/source-build.js';

export default defineConfig({
  plugins: [sourceBuild()],
  optimizeDeps: {
    include: [
      'lucide',
      'styled-components',
      'dompurify',
      'swiper',
      'swiper/modules',
      '@floating-ui/dom',
      '@tanstack/react-query',
      'valibot',
      'polished',
      'culori/fn',
      'canvas-confetti',
      'react-dom',
    ],
  },
});
