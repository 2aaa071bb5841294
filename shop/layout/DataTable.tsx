import { media } from 'cortado-ui';
import { styled } from 'styled-components';

const DataTableRoot = styled.table`
  width: 100%;
  border-collapse: collapse;
  font-variant-numeric: tabular-nums;

  & + & {
    margin-block-start: var(--cortado-space-48);
  }

  caption {
    padding-block-end: var(--cortado-space-8);
    font: var(--cortado-type-panel);
    text-align: start;
  }

  th,
  td {
    padding: var(--cortado-space-16) 0;
    border-block-end: 1px solid var(--cortado-color-hairline);
    font-weight: 400;
    text-align: start;
    hyphens: auto;

    &:not(:first-child) {
      padding-inline-start: var(--cortado-space-12);
      text-align: end;
    }
  }

  thead th {
    color: var(--cortado-color-text-muted);
    font: var(--cortado-type-small);
  }

  @media ${media.upTo('xs')} {
    font: var(--cortado-type-small);
    font-variant-numeric: tabular-nums;
  }

  @media ${media.above('s')} {
    th:not(:first-child) {
      width: 25%;
    }
  }
`;

interface DataTableProps {
  caption?: string;
  columns: string[];
  /** The first cell of a row is its heading. */
  rows: string[][];
}

export function DataTable({ caption, columns, rows }: DataTableProps) {
  return (
    <DataTableRoot>
      {caption && <caption>{caption}</caption>}
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([heading, ...cells]) => (
          <tr key={heading}>
            <th scope="row">{heading}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </DataTableRoot>
  );
}
