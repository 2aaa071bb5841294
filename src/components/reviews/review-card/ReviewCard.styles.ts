import { styled } from 'styled-components';

export const ReviewCardRoot = styled.article`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--cortado-space-4);
  overflow-wrap: anywhere;

  > * {
    margin: 0;
  }

  [data-part='review-card-header'] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: var(--cortado-space-4) var(--cortado-space-16);
    margin-block-end: var(--cortado-space-8);
    color: var(--cortado-color-text-muted);
    font: var(--cortado-type-small);
  }

  [data-part='review-card-heading'] {
    font: var(--cortado-type-body);
    font-weight: 600;
  }

  [data-part='review-card-content'] {
    max-width: 40rem;
    color: var(--cortado-color-text-muted);
    white-space: pre-line;
  }

  [data-part='review-card-variant'] {
    color: var(--cortado-color-text-muted);
    font: var(--cortado-type-small);
  }

  [data-part='review-card-likes'] {
    display: flex;
    align-items: center;
    justify-self: start;
    gap: var(--cortado-space-8);
    min-height: var(--cortado-control-s);
    margin-block-start: var(--cortado-space-4);
    margin-inline-start: calc(-1 * var(--cortado-space-12));
    padding: 0 var(--cortado-space-12);
    border: 0;
    border-radius: var(--cortado-radius-round);
    background: none;
    color: inherit;
    font: var(--cortado-type-small);
    transition: background-color var(--cortado-duration-hover) var(--cortado-easing);
  }

  button[aria-pressed='false'] {
    cursor: pointer;

    &:hover {
      background: var(--cortado-color-hover);
    }
  }

  button[aria-pressed='true'] {
    color: var(--cortado-color-success);
    font-weight: 600;
  }

  @media (scripting: none) {
    button[aria-pressed] {
      display: none;
    }
  }
`;
