import type { ShopifyImport } from './parse-catalogue.js';
import type { SkippedRow } from './problems.js';

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

function linesByReason(rows: SkippedRow[]): string[] {
  const groups = new Map<string, number[]>();

  for (const { line, reason } of rows) {
    const lines = groups.get(reason) ?? [];
    lines.push(line);
    groups.set(reason, lines);
  }

  return [...groups].map(
    ([reason, lines]) =>
      `  ${lines.length === 1 ? 'Line' : 'Lines'} ${lines.join(', ')}: ${reason}.`,
  );
}

const listed = (verb: string, noun: string, rows: SkippedRow[]) =>
  rows.length > 0 ? [`${verb} ${counted(rows.length, noun)}:`, ...linesByReason(rows)] : [];

/** What was loaded, and which rows were skipped and why. */
export function describeImport(result: ShopifyImport): string {
  const { productCount, variantCount, unpricedCount, unpublishedCount, skippedRows } = result;
  const report = [
    `Loaded ${counted(productCount, 'product')} with ${counted(variantCount, 'variant')}.`,
  ];

  if (unpricedCount > 0)
    report.push(`${counted(unpricedCount, 'variant')} without a price cannot be bought.`);
  if (unpublishedCount > 0)
    report.push(`Left out ${counted(unpublishedCount, 'unpublished product')}.`);

  return [
    ...report,
    ...listed('Skipped', 'row', skippedRows),
    ...listed('Left out', 'description', result.droppedDescriptions),
  ].join('\n');
}
