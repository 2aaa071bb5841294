export { HirePurchase, type HirePurchaseProps } from './hire-purchase/HirePurchase.js';
export { PriceFootnotes, type PriceFootnotesProps } from './price-footnotes/PriceFootnotes.js';
export { Price, type PriceProps } from './price/Price.js';
export { VatNote, type VatNoteProps } from './vat-note/VatNote.js';
