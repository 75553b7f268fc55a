import { render, renderToString } from 'ink';
import wrapAnsi from 'wrap-ansi';
import type { Span, Table } from '../output/view.ts';
import { Feed } from './feed.tsx';
import { Picker } from './picker.tsx';
import { Spinner } from './spinner.tsx';
import { TableView } from './table-view.tsx';

const LIVE = { patchConsole: false, exitOnCtrlC: false };

/** A busy feed is drawn this often, with all the lines that came meanwhile. */
const FRAME_MS = 30;

export function renderTable(table: Table, columns: number, colour: boolean): string {
  // ink can cut a line one column too long, where the cut falls in a wide character.
  return renderToString(<TableView table={table} colour={colour} />, { columns: columns - 1 });
}

export function wrap(text: string, columns: number): string {
  const width = Math.max(columns, 2);
  // Measuring is slow, and no character is wider than two columns.
  return text.replace(new RegExp(`^.{${Math.ceil(width / 2)},}$`, 'gm'), (line) =>
    wrapAnsi(line, width, { hard: true, trim: false }),
  );
}

/** Returns how to take it off the screen. */
export function showSpinner(label: string, colour: boolean): () => void {
  const screen = render(<Spinner label={label} colour={colour} />, LIVE);
  return () => {
    screen.rerender(null);
    screen.unmount();
  };
}

export async function pick(question: string, choices: readonly string[], colour: boolean): Promise<number | undefined> {
  let onDone: (index: number | undefined) => void = () => undefined;
  const done = new Promise<number | undefined>((resolve) => (onDone = resolve));
  const columns = process.stdout.columns || 80;
  const screen = render(<Picker {...{ question, choices, columns, colour, onDone }} />, LIVE);
  const index = await done;
  screen.rerender(null);
  screen.unmount();
  return index;
}

export async function showFeed<T>(
  items: AsyncIterable<T>,
  view: (item: T) => Span[],
  status: string,
  colour: boolean,
): Promise<void> {
  let lines: Span[][] = [];
  let count = 0;
  let frame: NodeJS.Timeout | undefined;
  const screen = render(<Feed lines={[]} count={0} status={status} colour={colour} />, LIVE);
  const draw = (): void => {
    screen.rerender(<Feed lines={lines} count={count} status={status} colour={colour} />);
    lines = [];
    frame = undefined;
  };

  try {
    for await (const item of items) {
      lines.push(view(item));
      count++;
      frame ??= setTimeout(draw, FRAME_MS);
    }
  } finally {
    clearTimeout(frame);
    if (lines.length > 0) draw();
    screen.unmount();
  }
}
