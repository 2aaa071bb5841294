import type { LabelledProduct } from './labelled-products.js';

const CLASS_COLOURS = ['#00963F', '#50AE30', '#C7D300', '#FFED00', '#FBBA00', '#EC6602', '#E3000F'];
const ROW_HEIGHT = 52;
const rowTop = (position: number) => 190 + position * ROW_HEIGHT;

const arrow = (name: string, position: number) => `
  <path d="M28 ${rowTop(position)}h${104 + 22 * position}l22 22-22 22H28z"
    fill="${CLASS_COLOURS[position]}"/>
  <text x="40" y="${rowTop(position) + 33}" font-size="30" font-weight="bold"
    fill="${position >= 2 && position <= 4 ? '#000' : '#fff'}">${name}</text>`;

const figure = ([name, value]: [string, string], position: number) => `
  <rect x="${28 + 132 * position}" y="590" width="120" height="96" rx="8"
    fill="none" stroke="#034ea2" stroke-width="2"/>
  <text x="${88 + 132 * position}" y="638" font-size="22" font-weight="bold"
    text-anchor="middle" fill="#000">${value}</text>
  <text x="${88 + 132 * position}" y="664" font-size="12" text-anchor="middle"
    fill="#000">${name}</text>`;

/** Laid out like an EU energy label, and plainly marked as a sample. */
export function energyLabel({ supplier, model, scale, energyClass, figures }: LabelledProduct) {
  const middle = rowTop(scale.indexOf(energyClass)) + 22;

  return `
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 440 760">
  <path d="M0 0h440v760H0z" fill="#fff"/>
  <path d="M28 28h384v76H28z" fill="#034ea2"/>
  <text x="48" y="84" font-size="50" font-weight="bold" letter-spacing="2" fill="#fff">ENERG</text>
  <path d="m250 42-18 28h12l-6 22 22-32h-13l9-18z" fill="#ffed00"/>
  <text x="394" y="73" font-size="18" letter-spacing="2" text-anchor="end" fill="#fff">SAMPLE</text>
  <text x="28" y="148" font-size="22" font-weight="bold" fill="#000">${supplier}</text>
  <text x="412" y="148" font-size="22" text-anchor="end" fill="#000">${model}</text>
  <path d="M28 166h384M28 568h384" stroke="#000" stroke-width="1.5"/>
  ${scale.map(arrow).join('')}
  <path d="M412 ${middle - 32}h-82l-32 32 32 32h82z"/>
  <text x="366" y="${middle + 16}" font-size="44" font-weight="bold" text-anchor="middle"
    fill="#fff">${energyClass}</text>
  ${figures.slice(0, 3).map(figure).join('')}
  <text x="220" y="728" font-size="14" text-anchor="middle"
    fill="#000">An invented product. This is not an official label.</text>
</svg>`;
}
