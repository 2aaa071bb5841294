import { sql } from 'drizzle-orm';

/** Every row of the database, by table. */
export async function storedRows({ read }) {
  const tables = await read.all(sql`select name from sqlite_schema where type = 'table'`);
  const rows = {};

  for (const { name } of tables) {
    rows[name] = await read.all(sql`select * from ${sql.identifier(name)}`);
  }

  return rows;
}
