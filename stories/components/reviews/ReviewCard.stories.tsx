import type { Meta, StoryObj } from '@storybook/react-vite';
import { ReviewCard } from 'cortado-ui';
import { expect, fn } from 'storybook/test';
import { inAllThemes } from '../../support/all-themes.js';
import { narrow } from '../../support/viewports.js';

const review = {
  tcmArticleNumber: '400100',
  crmGroupId: 'sample-1',
  raterName: 'Katharina M. (sample)',
  starRating: 4,
  ratingDate: '2026-12-14',
  heading: 'Our house coffee at last',
  content: 'Chocolatey, round and not a bit bitter. It keeps its character even with milk.',
  articleDimensions: ['Whole bean', '500 g'],
  likesCount: 24,
};

/**
 * One customer's review. It reports a press on "Helpful"; you save it, set `liked` and raise
 * `likesCount`.
 *
 * **When not to use it.** For a product's average use `Rating` or `RatingHistogram`.
 *
 * **Keyboard.** Tab reaches "Helpful"; Enter and Space press it. Once pressed it keeps the focus.
 */
const meta = {
  title: 'Reviews/ReviewCard',
  component: ReviewCard,
  args: { review, onLike: fn() },
} satisfies Meta<typeof ReviewCard>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Full: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.tab();
    await userEvent.keyboard('{Enter}');

    await expect(canvas.getByRole('button')).toHaveFocus();
    await expect(args.onLike).toHaveBeenCalledWith(args.review);
  },
};

export const Liked: Story = {
  args: { liked: true },
  globals: narrow,
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button'));

    await expect(args.onLike).not.toHaveBeenCalled();
  },
};

export const StarsOnly: Story = {
  args: {
    review: { ...review, heading: '', content: '', articleDimensions: [], likesCount: 0 },
    onLike: undefined,
  },
};

export const AllThemes: Story = inAllThemes(() => <ReviewCard {...meta.args} liked />);
