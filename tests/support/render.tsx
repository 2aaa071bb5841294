import { render } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { CortadoProvider } from 'cortado-ui';
import { english } from 'cortado-ui/sites';

/** Renders inside a provider: DE in English, unless the options name a site or a language. */
export function renderInShop(element, providerProps = {}) {
  const wrapper = ({ children }) => (
    <CortadoProvider language={providerProps.site ? undefined : english} {...providerProps}>
      {children}
    </CortadoProvider>
  );

  return { user: userEvent.setup(), ...render(element, { wrapper }) };
}
