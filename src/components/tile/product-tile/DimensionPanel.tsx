'use client';

import { Bell } from 'lucide';
import type { MouseEvent } from 'react';
import type { ProductTileModel, TileDimension } from '../../../domain/tile/tile-model.js';
import {
  dimensionQuery,
  dimensionUrl,
  panelDimensions,
  shownAvailability,
} from '../../../domain/tile/tile-rules.js';
import { Icon } from '../../content/icon/Icon.js';
import { useHost } from '../../provider/host-context.js';
import { useMessages } from '../../provider/site-context.js';
import { HostLink } from '../../shared/HostLink.js';
import { forwardAfterHook } from './forward.js';
import type { BeforeForward, TileTarget } from './tile-props.js';

interface DimensionPanelProps {
  product: ProductTileModel;
  target: TileTarget;
  label: string;
  hasLinks: boolean;
  ignoresUnavailable: boolean;
  onSelect?: (dimension: TileDimension, target: TileTarget) => void;
  beforeForward?: BeforeForward;
}

/** The sizes or other values of a tile, over the foot of its picture. */
export function DimensionPanel({
  product,
  target,
  label,
  hasLinks,
  ignoresUnavailable,
  onSelect,
  beforeForward,
}: DimensionPanelProps) {
  const { tile: messages } = useMessages();
  const { navigate } = useHost();

  function option(dimension: TileDimension) {
    const availability = shownAvailability(dimension.availability);
    const url = hasLinks ? dimensionUrl(product, dimension) : undefined;
    const note = availability === 'back-in-stock' ? messages.notifiable : messages.unavailable;

    const props = {
      'data-availability': availability,
      'aria-current': dimension.isActive || undefined,
      'aria-label': availability === 'available' ? undefined : `${dimension.name}, ${note}`,
    };
    const content = (
      <>
        {dimension.name}
        {availability === 'back-in-stock' && <Icon icon={Bell} size={14} />}
      </>
    );

    function handleClick(event: MouseEvent) {
      const chosen = { ...target, ...dimensionQuery(product, dimension) };

      onSelect?.(dimension, chosen);
      forwardAfterHook(event, { url, target: chosen, hook: beforeForward, navigate });
    }

    if (ignoresUnavailable && availability === 'currently-unavailable') {
      return (
        <button key={dimension.key} type="button" disabled {...props}>
          {content}
        </button>
      );
    }

    return url === undefined ? (
      <button key={dimension.key} type="button" onClick={handleClick} {...props}>
        {content}
      </button>
    ) : (
      <HostLink key={dimension.key} href={url} onClick={handleClick} {...props}>
        {content}
      </HostLink>
    );
  }

  return (
    <div data-part="tile-panel" role="group" aria-label={label}>
      {panelDimensions(product)
        .toSorted((a, b) => (a.position ?? 0) - (b.position ?? 0))
        .map(option)}
    </div>
  );
}
