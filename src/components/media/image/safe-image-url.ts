import { safeUrl } from '../../../domain/urls.js';

/** A picture may also be inline or a blob, as bundlers and upload previews make them. */
export const safeImageUrl = (url: string) =>
  /^(data:image\/|blob:)/.test(url) ? url : safeUrl(url);
