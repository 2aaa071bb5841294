import { createClient, type ResultSet } from '@libsql/client';
import { drizzle } from 'drizzle-orm/libsql';
import { migrate } from 'drizzle-orm/libsql/migrator';
import type { BaseSQLiteDatabase } from 'drizzle-orm/sqlite-core';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { repositoryPath } from '../server/repository-path.js';

/** The database or an open transaction. */
export type Queries = BaseSQLiteDatabase<'async', ResultSet>;

export interface Database {
  read: Queries;
  /** Runs after all earlier writes, wholly or not at all, and is on disk when it resolves. */
  write<Result>(work: (transaction: Queries) => Promise<Result>): Promise<Result>;
  close(): void;
}

const BUSY_TIMEOUT_MS = 5000;

/** Opens or creates `shop.db` in a directory and brings it up to date. */
export async function openDatabase(
  directory: string,
  migrationsFolder = repositoryPath('shop/database/migrations'),
): Promise<Database> {
  await mkdir(directory, { recursive: true });

  const url = pathToFileURL(join(directory, 'shop.db')).href;
  // One connection each: a pragma holds only for the connection that ran it.
  const connect = () => createClient({ url, concurrency: 1, timeout: BUSY_TIMEOUT_MS });
  const writer = drizzle(connect(), { casing: 'snake_case' });

  await writer.$client.executeMultiple(
    'PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;',
  );
  await migrate(writer, { migrationsFolder });

  const reader = drizzle(connect(), { casing: 'snake_case' });
  let lastWrite: Promise<unknown> = Promise.resolve();

  return {
    read: reader,
    write(work) {
      const result = lastWrite.then(() => writer.transaction(work));
      lastWrite = result.catch(() => undefined);
      return result;
    },
    close() {
      reader.$client.close();
      writer.$client.close();
    },
  };
}
