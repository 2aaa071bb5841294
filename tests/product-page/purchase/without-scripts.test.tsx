import { fireEvent, screen } from '@testing-library/react';
import { CortadoProvider } from 'cortado-ui';
import { createMemoryAdapter } from 'cortado-ui/adapters/memory';
import { ProductPage, submitProductForm } from 'cortado-ui/product-page';
import { english } from 'cortado-ui/sites';
import { renderToString } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { serve } from '../../support/hydrate.js';
import { coffee, machine } from '../../support/products.js';
import { BUY_BOX_ONLY, radio } from './shop.js';

const [whole, ground] = coffee.articles;
const TABS = { features: { subscriptionPanel: false } };

const pageOf = (product, props) => (
  <ProductPage
    adapter={createMemoryAdapter({ products: [product] })}
    productId={product.id}
    initialData={{ product }}
    layout={BUY_BOX_ONLY}
    metadata={false}
    url="/"
    {...props}
  />
);

/** A DOMParser runs no scripts, so it makes elements of what is in `noscript`. */
function formOf(product, props) {
  const html = renderToString(
    <CortadoProvider language={english}>{pageOf(product, props)}</CortadoProvider>,
  );

  return new DOMParser()
    .parseFromString(html, 'text/html')
    .querySelector('[data-cortado=purchase-form]');
}

const linkTo = (form, label) =>
  [...form.querySelectorAll('a')]
    .find((link) => link.textContent.trim() === label)
    .getAttribute('href');

/** Posts the form, and gives the articles that were subscribed to. */
async function subscribed(form) {
  const adapter = createMemoryAdapter({ products: [coffee, machine] });
  const configure = vi.spyOn(adapter.subscriptions, 'configure');
  const fields = new FormData(form);
  fields.set('intent', 'add-to-cart');
  expect(await submitProductForm(adapter, fields)).toEqual({ redirectTo: '/cart' });

  return configure.mock.calls.flatMap(([plan]) => plan.recurringArticles.map(({ tcm }) => tcm));
}

test('in place of the tabs, cards choose between a single purchase and a subscription', async () => {
  const form = formOf(coffee, TABS);
  expect(await subscribed(form)).toEqual([]);

  form.querySelector('[type=radio][value=subscription]').checked = true;
  expect(await subscribed(form)).toEqual([whole.tcm]);
});

test("links choose the bean type of a machine's subscription, and keep to the subscription", async () => {
  const groundForm = formOf(machine, { url: linkTo(formOf(machine), 'Ground') });
  expect(await subscribed(groundForm)).toEqual([ground.tcm]);

  const wholeForm = formOf(machine, { url: linkTo(groundForm, 'Whole bean') });
  expect(await subscribed(wholeForm)).toEqual([whole.tcm]);
});

test('a bean type that no package has is ignored', async () => {
  expect(await subscribed(formOf(machine, { url: '/?bean_type=TEA' }))).toEqual([]);
});

test('once hydrated, the tabs alone choose, and the linked bean type can be changed', async () => {
  const logged = vi.spyOn(console, 'error');
  await serve(pageOf(machine, { ...TABS, url: '/?bean_type=GROUND' }))();

  expect(screen.queryByRole('radio', { name: /One-time/ })).toBeNull();
  expect(radio(/Ground, small/)).toBeChecked();
  fireEvent.click(radio('Whole bean'));
  expect(radio(/Two bags/)).toBeChecked();
  expect(logged).not.toHaveBeenCalled();
});
