/**
 * A bundler that defines `globalThis.CORTADO_OMIT_DEFAULT_TEXTS` as true leaves out the German
 * texts that components and pages fall back on. Every outermost provider then needs a `site`.
 */
// oxlint-disable-next-line no-var -- only a `var` is a property of globalThis
declare var CORTADO_OMIT_DEFAULT_TEXTS: boolean | undefined;
