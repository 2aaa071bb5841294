import { createClient, type ResultSet } from '@libsql/client';
import { sql } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/libsql';
import { migrate } from 'drizzle-orm/libsql/migrator';
import { readMigrationFiles } from 'drizzle-orm/migrator';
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

/** One connection: a pragma holds only for the connection that ran it. */
const connect = (file: string) =>
  drizzle(
    createClient({ url: pathToFileURL(file).href, concurrency: 1, timeout: BUSY_TIMEOUT_MS }),
    {
      casing: 'snake_case',
    },
  );

async function openWriter(file: string, migrationsFolder: string) {
  const writer = connect(file);
  await writer.$client.executeMultiple(
    'PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;',
  );
  await migrate(writer, { migrationsFolder });

  const applied = await writer.$count(sql`__drizzle_migrations`);
  if (applied > readMigrationFiles({ migrationsFolder }).length) {
    writer.$client.close();
    throw new Error('a newer version of the shop has written it');
  }

  return writer;
}

/** Opens or creates `shop.db` in a directory and brings it up to date. */
export async function openDatabase(
  directory: string,
  migrationsFolder = repositoryPath('shop/database/migrations'),
): Promise<Database> {
  await mkdir(directory, { recursive: true });

  const file = join(directory, 'shop.db');
  const writer = await openWriter(file, migrationsFolder).catch((cause: Error) => {
    throw new Error(`${file} cannot be opened: ${cause.message}.`, { cause });
  });
  const reader = connect(file);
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
