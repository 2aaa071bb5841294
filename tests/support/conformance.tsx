import { act, screen } from '@testing-library/react';
import { CortadoProvider } from 'cortado-ui';
import * as sites from 'cortado-ui/sites';
import { createRef } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';
import { describe, expect, it, vi } from 'vitest';
import { renderInShop } from './render.js';

const languages = Object.values(sites).filter((entry) => 'messages' in entry);

/**
 * What every component promises. `element(props)` renders it with the given props spread last.
 * In a form control (`isField`), ref and other props go to the native control inside the root.
 */
export function describeConformance(hook, element, { isField = false } = {}) {
  describe(`${hook} conforms`, () => {
    it('puts its hook, className and style on the root, and forwards ref and other props', () => {
      const ref = createRef();
      renderInShop(
        element({ ref, className: 'own', style: { order: 7 }, 'data-testid': 'subject' }),
      );

      const root = document.querySelector('.own');
      const subject = screen.getByTestId('subject');
      expect(root).toHaveAttribute('data-cortado', hook);
      expect(root.style.order).toBe('7');
      expect(ref.current).toBe(subject);
      expect(isField ? subject.closest('.own') : subject).toBe(root);
    });

    it('renders on the server in every language', () => {
      for (const language of languages) {
        const html = renderToString(
          <CortadoProvider language={language}>{element({})}</CortadoProvider>,
        );

        expect(html).toContain(`data-cortado="${hook}"`);
        expect(html).not.toMatch(/undefined|NaN|\[object/);
      }
    });

    it('hydrates without a mismatch', async () => {
      const page = <CortadoProvider>{element({})}</CortadoProvider>;
      const container = document.body.appendChild(document.createElement('div'));
      container.innerHTML = renderToString(page);
      const onRecoverableError = vi.fn();

      const root = await act(async () => hydrateRoot(container, page, { onRecoverableError }));
      act(() => root.unmount());
      container.remove();

      expect(onRecoverableError).not.toHaveBeenCalled();
    });
  });
}
