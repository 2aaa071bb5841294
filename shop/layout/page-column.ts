/** The declarations that centre an element on the page's grid, inside its margins. */
export const pageColumn = `
  box-sizing: border-box;
  width: 100%;
  max-width: calc(var(--cortado-layout-width) + 2 * var(--cortado-layout-margin));
  margin-inline: auto;
  padding-inline: var(--cortado-layout-margin);
`;
