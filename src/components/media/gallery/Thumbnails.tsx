'use client';

import { useEffect, useRef } from 'react';
import type { ProductImage } from '../../../domain/entities/index.js';
import { useMessages } from '../../provider/site-context.js';
import { Picture } from '../image/Picture.js';
import type { SlideshowState } from './use-slideshow.js';

const THUMBNAIL_SIZES = '71px';

interface ThumbnailsProps extends SlideshowState {
  images: ProductImage[];
  /** The main picture's. The first thumbnail shares its file. */
  mainSizes: string;
}

export function Thumbnails({ images, mainSizes, count, index, onIndexChange }: ThumbnailsProps) {
  const { gallery: messages } = useMessages();
  const columnRef = useRef<HTMLDivElement>(null);
  const centred = useRef(0);

  // scrollIntoView would move the page as well.
  useEffect(() => {
    // The column starts at the first, and measuring would force a layout while the page hydrates.
    if (index === centred.current) return;
    centred.current = index;

    const column = columnRef.current;
    const current = column?.children[index];

    if (column && current instanceof HTMLElement) {
      column.scrollTo({
        top: current.offsetTop - (column.clientHeight - current.offsetHeight) / 2,
      });
    }
  }, [index]);

  return (
    <div data-part="gallery-thumbnails" ref={columnRef}>
      {images.map((image, position) => (
        <button
          key={position}
          type="button"
          aria-label={messages.picture(position + 1, count)}
          aria-current={position === index || undefined}
          onClick={() => onIndexChange(position)}
        >
          <Picture image={image} alt="" sizes={position === 0 ? mainSizes : THUMBNAIL_SIZES} />
        </button>
      ))}
    </div>
  );
}
