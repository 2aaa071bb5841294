import { screen } from '@testing-library/react';
import { ChargerLabel, DataSheetLink, EnergyLabel } from 'cortado-ui';
import { DE } from 'cortado-ui/sites';
import { describe, expect, it } from 'vitest';
import { describeConformance } from '../../support/conformance.js';
import { renderInShop } from '../../support/render.js';

const assetBaseUrl = 'https://cdn.test/assets';

describeConformance('energy-label', (props) => <EnergyLabel label="B" image="/b.png" {...props} />);
describeConformance('data-sheet-link', (props) => <DataSheetLink url="/b.pdf" {...props} />);
describeConformance('charger-label', (props) => <ChargerLabel maxWatts={45} {...props} />);

describe('EnergyLabel', () => {
  it('names class and range, and takes the colour of its position', () => {
    renderInShop(<EnergyLabel label="A" startFromLabel="A+++" />);
    const arrow = screen.getByRole('img');

    expect(arrow).toHaveAccessibleName('Energy efficiency class A on a scale from A+++ to D');
    expect(arrow.firstChild).toHaveAttribute('fill', '#FFED00');
    expect(screen.queryByRole('link')).toBeNull();
  });

  it('links to the full label, and shows it in a modal on the first press', async () => {
    const { user } = renderInShop(<EnergyLabel label="B" image="/b.png" eprelId="123" />, {
      assetBaseUrl,
    });
    const link = screen.getByRole('link');
    expect(link).toHaveAttribute('href', 'https://cdn.test/assets/b.png');
    expect(document.querySelector('dialog, img')).toBeNull();

    await user.click(link);
    expect(screen.getByRole('dialog').querySelector('img')).toHaveAttribute('src', link.href);
    expect(screen.getByRole('link', { name: /EPREL/ }).href).toBe(
      'https://eprel.ec.europa.eu/qr/123',
    );

    await user.click(screen.getByRole('button', { name: 'Close' }));
    expect(screen.queryByRole('dialog')).toBeNull();
    expect(link).toHaveFocus();
  });

  it("leads to the EU's database when there is no picture", () => {
    renderInShop(<EnergyLabel label="B" eprelId="123" />);

    expect(screen.getByRole('link')).toHaveAttribute('href', 'https://eprel.ec.europa.eu/qr/123');
  });

  it('refuses an unknown class', () => {
    expect(() => renderInShop(<EnergyLabel label="H" />)).toThrow('Use one of A+++, A++');
  });
});

describe('DataSheetLink', () => {
  it.each([
    [undefined, /^Produktdatenblatt \(/],
    [184_000, /^Produktdatenblatt PDF, 184\skB/],
    [1_260_000, /PDF, 1,3\sMB/],
  ])('opens a sheet of %s bytes in a new tab', (fileSize, name) => {
    renderInShop(<DataSheetLink url="b.pdf" fileSize={fileSize} />, { site: DE, assetBaseUrl });

    expect(screen.getByRole('link', { name })).toMatchObject({
      href: 'https://cdn.test/assets/b.pdf',
      target: '_blank',
      rel: 'noopener',
    });
  });
});

it('makes no link of an unsafe address', () => {
  renderInShop(
    <>
      <EnergyLabel label="B" image="javascript:void 0" />
      <DataSheetLink url="javascript:void 0" />
    </>,
  );

  expect(screen.getByRole('img')).toBeVisible();
  expect(document.querySelector('a')).toBeNull();
});

describe('ChargerLabel', () => {
  it.each([
    [true, 'Charger included'],
    [false, 'Charger not included'],
  ])('crosses the charger out unless it is included (%s)', (isIncluded, text) => {
    const { container } = renderInShop(<ChargerLabel isIncluded={isIncluded} />);

    expect(container.textContent).toBe(text);
    expect(container.querySelector('[data-part="charger-label-cross"]') === null).toBe(isIncluded);
  });

  it.each([
    [{ minWatts: 2.5, maxWatts: 45, supportsUsbPd: true }, 'Ladeleistung 2,5–45 W, USB PD'],
    [{ minWatts: 5, maxWatts: 5 }, 'Ladeleistung 5 W'],
  ])('words %j', (props, text) => {
    renderInShop(<ChargerLabel {...props} />, { site: DE });

    expect(screen.getByText(text)).toBeVisible();
  });
});
