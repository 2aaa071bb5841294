import { defineConfig } from 'vite';
import { sourceBuild } from '../scripts/source-build.js';
import { iconsInUse } from './icons-in-use.js';

export default defineConfig({
  plugins: [sourceBuild(), iconsInUse],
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
      'canvas-confetti',
      'react-dom',
    ],
  },
});
