import { useStdout } from 'ink';
import { useLayoutEffect, useRef } from 'react';

/** A terminal that knows this mode shows what stands between them at once. */
const [BEGIN_FRAME, END_FRAME] = ['\x1b[?2026h', '\x1b[?2026l'];

interface Props {
  /** One for each row, and as wide as the terminal. */
  lines: readonly string[];
}

/**
 * Paints the rows that have changed. Ink's own `Text` lays out every cell anew for each frame, which on a large
 * screen was nine tenths of the station's work, and it cannot fill the last row.
 */
export function Screen({ lines }: Props): null {
  const { stdout } = useStdout();
  const painted = useRef<readonly string[]>([]);
  useLayoutEffect(() => {
    const changes = lines.map((line, row) => (line === painted.current[row] ? '' : `\x1b[${row + 1}H\x1b[K${line}`));
    painted.current = lines;
    if (changes.some(Boolean)) stdout.write(BEGIN_FRAME + changes.join('') + END_FRAME);
  }, [lines, stdout]);
  return null;
}
