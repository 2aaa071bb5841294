import { styled } from 'styled-components';

export const FlagRoot = styled.span`
  display: inline-flex;
  align-items: center;
  gap: var(--cortado-space-4);
  max-width: 100%;
  padding: 3px 7px;
  border: 1px solid transparent;
  border-radius: var(--cortado-radius-flag);
  background: var(--cortado-color-surface-raised);
  color: var(--cortado-color-text);
  font: var(--cortado-type-caption);
  font-weight: 600;
  overflow-wrap: anywhere;

  > svg {
    flex: none;
  }

  &[data-variant='offer'] {
    color: var(--cortado-color-sale);
  }

  &[data-variant='discount'] {
    background: var(--cortado-color-sale);
    color: var(--cortado-color-surface-raised);
  }

  &[data-variant='note'] {
    color: var(--cortado-color-warning);
  }

  &[data-variant='sustainability'] {
    color: var(--cortado-color-success);
  }

  /* A dark theme's accent can be as light as the picture behind it. */
  &[data-variant='card'] {
    border-color: color-mix(in srgb, currentColor 25%, transparent);
    background: var(--cortado-color-accent);
    color: var(--cortado-color-on-accent);
  }

  &[data-uppercase] {
    letter-spacing: var(--cortado-tracking-eyebrow);
    text-transform: uppercase;
  }
`;
