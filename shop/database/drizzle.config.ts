import { defineConfig } from 'drizzle-kit';

export default defineConfig({
  dialect: 'sqlite',
  casing: 'snake_case',
  schema: './shop/database/*-tables.ts',
  out: './shop/database/migrations',
});
