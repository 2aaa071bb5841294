import { styled } from 'styled-components';

export const AvailabilityRoot = styled.div`
  display: flex;
  gap: var(--cortado-space-12);
  font: var(--cortado-type-small);

  > svg {
    flex: none;
  }

  [data-part='availability-status'] {
    color: var(--cortado-color-success);
    font-weight: 600;
  }

  &[data-state='warning'] [data-part='availability-status'] {
    color: var(--cortado-color-warning);
  }

  &[data-state='error'] [data-part='availability-status'] {
    color: var(--cortado-color-error);
  }

  [data-part='availability-dates'] {
    margin-block-start: 2px;
    color: var(--cortado-color-text-muted);
  }
`;
