import type { SQLiteInsertValue, SQLiteTable } from 'drizzle-orm/sqlite-core';
import type { Queries } from './database.js';

// Keeps a statement far below SQLite's limit on parameters.
const ROWS_PER_STATEMENT = 250;

export async function insertAll<Table extends SQLiteTable>(
  transaction: Queries,
  table: Table,
  rows: SQLiteInsertValue<Table>[],
): Promise<void> {
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
    await transaction.insert(table).values(rows.slice(start, start + ROWS_PER_STATEMENT));
  }
}
