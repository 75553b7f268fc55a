import { Text } from 'ink';
import type { ReactElement } from 'react';
import { renderLine } from '../output/render-plain.ts';
import type { Span } from '../output/view.ts';

interface Props {
  line: Span | Span[];
  colour: boolean;
}

/** One line, cut to its box. It is styled as plain output is, so both obey the same rules on colour and controls. */
export function Spans({ line, colour }: Props): ReactElement {
  return <Text wrap="truncate-end">{renderLine(line, colour)}</Text>;
}
