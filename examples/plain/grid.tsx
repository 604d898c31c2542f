import type { ReactElement, ReactNode } from 'react';

/** A table whose first cell in each row names that row. */
export function Grid({ head, rows }: { head: string[]; rows: ReactNode[][] }): ReactElement {
  return (
    <table>
      <thead>
        <tr>
          {head.map((name) => (
            <th key={name}>{name}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{name}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The parts that are there, with commas between them. */
export function listOf(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(', ');
}
