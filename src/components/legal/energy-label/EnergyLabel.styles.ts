import { styled } from 'styled-components';

export const EnergyLabelRoot = styled.div`
  display: inline-flex;
  vertical-align: middle;

  [data-part='energy-label-link'] {
    display: block;
    border-radius: 2px;
    text-decoration: none;
  }

  /* The letter is 28 of the drawing's 32 units, so this height makes it 1em. */
  [data-part='energy-label-arrow'] {
    display: block;
    height: calc(32em / 28);
    font: var(--cortado-type-price-m);
    forced-color-adjust: none;
    stroke-linejoin: round;

    text {
      fill: #000;
      font: 700 10px var(--cortado-font-sans);
      text-anchor: middle;
    }

    [data-part] {
      fill: #fff;
      paint-order: stroke;
      stroke: #000;
      stroke-width: 2px;
    }

    [data-part='energy-label-class'] {
      font-size: 28px;
    }

    [data-part='energy-label-pluses'] {
      font-size: 16px;
      text-anchor: start;
    }
  }

  &[data-size='L'] [data-part='energy-label-arrow'] {
    font: var(--cortado-type-price-l);
  }

  &[data-size='XL'] [data-part='energy-label-arrow'] {
    font: var(--cortado-type-price-xl);
  }

  [data-part='energy-label-full'] {
    display: grid;
    justify-items: center;
    gap: var(--cortado-space-16);
    font: var(--cortado-type-small);
    text-align: center;

    /* A fixed box, so that the dialog does not jump when the picture arrives. */
    img {
      width: 100%;
      height: min(60dvh, 560px);
      object-fit: contain;
    }
  }
`;
