import type { Decorator } from '@storybook/react-vite';
import { Stack } from './layout.js';

/** Gives a story the buy box's width, unless it asks for the whole window. */
export const inStack: Decorator = (Story, { parameters }) =>
  parameters.layout === 'fullscreen' ? (
    <Story />
  ) : (
    <Stack>
      <Story />
    </Stack>
  );
