import { screen } from '@testing-library/react';
import { Notification, Skeleton } from 'cortado-ui';
import { describe, expect, it, vi } from 'vitest';
import { describeConformance } from '../../support/conformance.js';
import { renderInShop } from '../../support/render.js';

describeConformance('notification', (props) => (
  <Notification variant="banner" title="Saved" {...props} />
));
describeConformance('skeleton', (props) => <Skeleton {...props} />);

describe('Notification', () => {
  it.each([
    ['info', 'status', 'Note'],
    ['success', 'status', 'Success'],
    ['warning', 'status', 'Warning'],
    ['error', 'alert', 'Error'],
  ])('announces %s as a %s that begins with "%s"', (state, role, word) => {
    vi.useFakeTimers();
    renderInShop(<Notification state={state}>Text</Notification>);
    vi.runAllTimers();

    expect(screen.getByRole(role)).toHaveTextContent(`${word}: Text`);
    expect(screen.getByText(`${word}:`)).toBeVisible();
    expect(screen.queryByRole('button')).toBeNull();
  });

  it('closes as a banner', async () => {
    const onClose = vi.fn();
    const { user } = renderInShop(
      <Notification variant="banner" title="Saved" onClose={onClose} />,
    );

    await user.click(screen.getByRole('button', { name: 'Dismiss message' }));

    expect(screen.queryByRole('status')).toBeNull();
    expect(onClose).toHaveBeenCalledOnce();
  });
});
