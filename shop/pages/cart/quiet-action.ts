/** The rule for "remove" and other buttons that look like a quiet link. */
export const quietAction = `
  [data-part='cart-action'] {
    padding: var(--cortado-space-4) 0;
    border: 0;
    background: none;
    color: var(--cortado-color-text-muted);
    font: var(--cortado-type-small);
    text-decoration: underline;
    text-underline-offset: 0.2em;
    cursor: pointer;

    &:hover {
      color: var(--cortado-color-text);
    }
  }
`;
