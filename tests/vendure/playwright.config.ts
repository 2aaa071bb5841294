import { defineConfig } from '@playwright/test';
import shared from '../../playwright.config.js';

export default defineConfig({
  ...shared,
  projects: undefined,
  globalSetup: './vendure.setup.ts',
  tsconfig: '../../tsconfig.json',
  outputDir: '../../test-results/vendure',
  // Vendure's in-memory database has one connection.
  workers: 1,
});
