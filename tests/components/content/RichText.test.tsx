import { screen } from '@testing-library/react';
import { RichText } from 'cortado-ui';
import { expect, it, vi } from 'vitest';
import { describeConformance } from '../../support/conformance.js';
import { renderInShop } from '../../support/render.js';

describeConformance('rich-text', (props) => <RichText html="<p>Mild <b>A</b></p>" {...props} />);

it('shows the sanitised markup, and follows a change', () => {
  const { rerender } = renderInShop(<RichText data-testid="text" html="<em>a</em><img src=a>" />);
  expect(screen.getByTestId('text').innerHTML).toBe('<i>a</i>');

  rerender(<RichText data-testid="text" />);
  expect(screen.getByTestId('text')).toBeEmptyDOMElement();
});

it('shows nothing past a limit, and says why', () => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  renderInShop(<RichText data-testid="text" html={'a'.repeat(100_001)} />);

  expect(screen.getByTestId('text')).toBeEmptyDOMElement();
  expect(error).toHaveBeenCalledWith(expect.stringContaining('longer than 100000 characters'));
});
