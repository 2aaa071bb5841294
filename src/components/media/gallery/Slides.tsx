import type { ComponentProps } from 'react';
import type { ProductImage } from '../../../domain/entities/index.js';
import { Picture } from '../image/Picture.js';

interface SlidesProps extends ComponentProps<'div'> {
  images: ProductImage[];
  index: number;
  /** Stands in for a picture's own text. */
  label: string;
  sizes: string;
  priority?: boolean;
}

/** The track of pictures. Its class names are Swiper's. */
export function Slides({ images, index, label, sizes, priority = false, ...rest }: SlidesProps) {
  return (
    <div data-part="gallery-viewport" {...rest}>
      <div className="swiper-wrapper">
        {(images.length > 0 ? images : [undefined]).map((image, position) => (
          <div
            key={position}
            className="swiper-slide"
            aria-hidden={position !== index || undefined}
          >
            <div className="swiper-zoom-container">
              <Picture
                image={image}
                alt={image ? image.alt || label : ''}
                sizes={sizes}
                priority={priority && position === 0}
              />
            </div>
          </div>
        ))}
      </div>
    </div>
  );
}
