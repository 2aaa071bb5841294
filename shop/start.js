import { tsImport } from 'tsx/esm/api';

const { launch } = await tsImport('./launch/launch.ts', import.meta.url);

// The built server is imported from here, so that it runs as plain JavaScript without the loader.
await launch(process.argv.slice(2), (address) => import(address));
