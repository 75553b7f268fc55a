import { useStdout } from 'ink';
import { useEffect, type ReactElement } from 'react';
import { renderLine } from '../output/render-plain.ts';
import { styled, type Span } from '../output/view.ts';
import { Spans } from './spans.tsx';

interface Props {
  /** Only the new ones. They go to the scrollback, so a long watch holds none of them in memory. */
  lines: Span[][];
  count: number;
  status: string;
  colour: boolean;
}

export function Feed({ lines, count, status, colour }: Props): ReactElement {
  const { write } = useStdout();
  useEffect(() => {
    if (lines.length > 0) write(lines.map((line) => `${renderLine(line, colour)}\n`).join(''));
  }, [lines, colour, write]);

  return <Spans line={[styled('green', '● '), styled('dim', `${status} ${count} so far.`)]} colour={colour} />;
}
