export { CortadoProvider, type CortadoProviderProps } from './CortadoProvider.js';
export type { Host, HostImageProps, HostLinkProps } from './host-context.js';
export { useMessages, useSite, type ActiveSite } from './site-context.js';
export { useFormat, type Formatters } from './use-format.js';
