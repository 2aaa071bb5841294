import { screen } from '@testing-library/react';
import { Link } from 'cortado-ui';
import { describe, expect, it } from 'vitest';
import { describeConformance } from '../../support/conformance.js';
import { renderInShop } from '../../support/render.js';

describeConformance('link', (props) => (
  <Link href="/help" {...props}>
    Help
  </Link>
));

describe('Link', () => {
  it('says that it opens a new tab, and cuts that tab off', () => {
    renderInShop(
      <Link href="/help" target="_blank">
        Help
      </Link>,
    );

    expect(screen.getByRole('link', { name: /Help.*opens in a new tab/ })).toHaveAttribute(
      'rel',
      'noopener',
    );
  });

  it('leaves only the text of an unsafe address', () => {
    renderInShop(<Link href="javascript:void 0">Help</Link>);

    expect(screen.getByText('Help')).not.toHaveAttribute('href');
  });
});
