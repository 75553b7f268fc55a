import { Box } from 'ink';
import type { ReactElement } from 'react';
import stringWidth from 'string-width';
import { renderLine } from '../output/render-plain.ts';
import { styled, type Table } from '../output/view.ts';
import { Spans } from './spans.tsx';

const GAP = 2;

/** The first column is what the next command is given, so it is never cut. The others may take this much each. */
const MAX_MIDDLE_COLUMN_WIDTH = 24;

/** The last column takes what is left, and at least this. */
const NARROWEST_LAST_COLUMN = 10;

export function TableView({ table, colour }: { table: Table; colour: boolean }): ReactElement {
  const rows = [table.columns.map((title) => styled('dim', title)), ...table.rows];
  const widths = table.columns.map((_, column) =>
    Math.max(...rows.map((row) => stringWidth(renderLine(row[column] ?? '', false)))),
  );
  const last = widths.length - 1;

  return (
    <Box flexDirection="column">
      {rows.map((row, index) => (
        <Box key={index} columnGap={GAP}>
          {widths.map((width, column) => (
            <Box
              key={column}
              width={
                column === 0
                  ? width
                  : Math.min(width, column === last ? NARROWEST_LAST_COLUMN : MAX_MIDDLE_COLUMN_WIDTH)
              }
              flexGrow={Number(column === last)}
              flexShrink={Number(column > 0 && column < last)}
            >
              <Spans line={row[column] ?? ''} colour={colour} />
            </Box>
          ))}
        </Box>
      ))}
    </Box>
  );
}
