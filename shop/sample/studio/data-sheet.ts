import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import type { LabelledProduct } from './labelled-products.js';

const MARGIN = 64;
const ROW_HEIGHT = 30;

/** A one-page product information sheet. */
export function dataSheet(product: LabelledProduct): Promise<Buffer> {
  const { supplier, model, scale, energyClass, figures } = product;
  const rows: LabelledProduct['figures'] = [
    ['Supplier', supplier],
    ['Model', model],
    ['Energy efficiency class', `${energyClass} (scale ${scale[0]} to ${scale.at(-1)})`],
    ...figures,
  ];
  const sheet = new PDFDocument({
    size: 'A4',
    margin: MARGIN,
    lang: 'en',
    displayTitle: true,
    // A fixed date gives the same bytes on every run.
    info: {
      Title: `${supplier} ${model}: sample data sheet`,
      CreationDate: new Date('2026-12-01'),
    },
  });

  sheet.font('Times-Roman').fontSize(28).text('Product information sheet');
  sheet.font('Helvetica').fontSize(11).text('A sample: the product and its figures are invented.');

  for (const [position, [name, value]] of rows.entries()) {
    const top = 150 + position * ROW_HEIGHT;

    sheet
      .moveTo(MARGIN, top)
      .lineTo(sheet.page.width - MARGIN, top)
      .lineWidth(0.5)
      .stroke('#bbb');
    sheet.font('Helvetica').text(name, MARGIN, top + 11);
    sheet.font('Helvetica-Bold').text(value, sheet.page.width / 2, top + 11);
  }

  sheet.end();
  return buffer(sheet);
}
