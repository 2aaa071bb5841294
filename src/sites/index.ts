export { DE } from './countries/de.js';
export { AT } from './countries/at.js';
export { CH } from './countries/ch.js';
export { CH_FR } from './countries/ch-fr.js';
export { PL } from './countries/pl.js';
export { CZ } from './countries/cz.js';
export { HU } from './countries/hu.js';
export { SK } from './countries/sk.js';
export { TR } from './countries/tr.js';
export { DK } from './countries/dk.js';
export { SE } from './countries/se.js';

export { german } from './languages/de/index.js';
export { english } from './languages/en/index.js';
export { french } from './languages/fr/index.js';
export { polish } from './languages/pl/index.js';
export { czech } from './languages/cs/index.js';
export { slovak } from './languages/sk/index.js';
export { hungarian } from './languages/hu/index.js';
export { turkish } from './languages/tr/index.js';
export { danish } from './languages/da/index.js';
export { swedish } from './languages/sv/index.js';

export type { MessageOverrides, Messages } from './messages.js';
export { pluralIn } from './plural.js';
export type { Language, Site } from './site.js';
