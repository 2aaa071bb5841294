export { createMemoryAdapter } from './create-memory-adapter.js';
export type { CallName, MemoryAdapterOptions } from './options.js';
