import { createHash } from 'node:crypto';

/** A short name for a file's content. */
export const fingerprint = (content: Uint8Array) =>
  createHash('sha256').update(content).digest('hex').slice(0, 8);
