'use client';

import type { ComponentProps } from 'react';
import type { PriceFootnote } from '../../../domain/entities/index.js';
import { useMessages } from '../../provider/site-context.js';
import { PriceFootnotesRoot } from './PriceFootnotes.styles.js';

export interface PriceFootnotesProps extends Omit<ComponentProps<'ul'>, 'children'> {
  /** In any order. An index shows once; without any text nothing shows. */
  footnotes?: PriceFootnote[];
}

/** The texts that the marks on prices point to. */
export function PriceFootnotes({ footnotes = [], ...rest }: PriceFootnotesProps) {
  const messages = useMessages();
  const texts = new Map(
    footnotes
      .filter(({ priceFootnoteText }) => priceFootnoteText.trim())
      .toSorted((a, b) => a.priceFootnoteIndex - b.priceFootnoteIndex)
      .map((footnote) => [footnote.priceFootnoteIndex, footnote.priceFootnoteText]),
  );
  if (texts.size === 0) return null;

  return (
    <PriceFootnotesRoot
      data-cortado="price-footnotes"
      aria-label={messages.price.footnotes}
      {...rest}
    >
      {[...texts].map(([index, text]) => (
        <li key={index}>
          <span data-part="price-footnotes-index">{index}</span> {text}
        </li>
      ))}
    </PriceFootnotesRoot>
  );
}
