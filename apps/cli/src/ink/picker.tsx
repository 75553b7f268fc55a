import { Box, useInput } from 'ink';
import { useRef, useState, type ReactElement } from 'react';
import { styled } from '../output/view.ts';
import { Spans } from './spans.tsx';

interface Props {
  question: string;
  choices: readonly string[];
  columns: number;
  colour: boolean;
  /** Without an index, the person has backed out. */
  onDone: (index: number | undefined) => void;
}

const VISIBLE = 10;

export function Picker({ question, choices, columns, colour, onDone }: Props): ReactElement {
  const [shown, setShown] = useState(0);
  // Keys that come together are handled before anything is drawn again.
  const cursor = useRef(0);

  useInput((input, key) => {
    if (key.escape || input === 'q' || (key.ctrl && input === 'c')) onDone(undefined);
    for (const typed of key.upArrow ? 'k' : key.downArrow ? 'j' : input) {
      const wanted = /[1-9]/.test(typed) ? Number(typed) - 1 : cursor.current + ({ j: 1, k: -1 }[typed] ?? 0);
      cursor.current = Math.max(0, Math.min(choices.length - 1, wanted));
      if (typed === '\r' || typed === '\n') onDone(cursor.current);
    }
    setShown(cursor.current);
  });

  const first = Math.max(0, shown - VISIBLE + 1);
  // A path's end says more than its start.
  const fit = (choice: string): string => (choice.length > columns - 6 ? `…${choice.slice(7 - columns)}` : choice);
  return (
    <Box flexDirection="column">
      <Spans line={styled('bold', question)} colour={colour} />
      {choices.slice(first, first + VISIBLE).map((choice, row) => {
        const line = `${String(first + row + 1).padStart(2)} ${fit(choice)}`;
        return (
          <Spans
            key={first + row}
            line={first + row === shown ? styled('cyan', `> ${line}`) : `  ${line}`}
            colour={colour}
          />
        );
      })}
      <Spans
        line={styled('dim', `${shown + 1} of ${choices.length}. Arrows move, Enter confirms, Esc leaves.`)}
        colour={colour}
      />
    </Box>
  );
}
