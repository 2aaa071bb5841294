import type { commerce } from './languages/en/commerce.js';
import type { content } from './languages/en/content.js';
import type { general } from './languages/en/general.js';
import type { media } from './languages/en/media.js';
import type { purchase } from './languages/en/purchase.js';

// English sets the shape, so a message that another language lacks is a type error.
export type GeneralMessages = typeof general;
export type CommerceMessages = typeof commerce;
export type MediaMessages = typeof media;
export type PurchaseMessages = typeof purchase;
export type ContentMessages = typeof content;

export type ComponentMessages = GeneralMessages & CommerceMessages & MediaMessages;
export type PageMessages = PurchaseMessages & ContentMessages;

/** Groups of texts. A text that depends on a value is a function. */
export type Messages = ComponentMessages & PageMessages;

export type MessageOverrides = { [Group in keyof Messages]?: Partial<Messages[Group]> };

export function mergeMessages<Base extends MessageOverrides>(
  base: Base,
  overrides: MessageOverrides,
): Base {
  const groups: Record<string, object | undefined> = base;
  const merged = Object.entries(overrides).map(
    ([name, group]) => [name, { ...groups[name], ...group }] as const,
  );

  return { ...base, ...Object.fromEntries(merged) };
}
