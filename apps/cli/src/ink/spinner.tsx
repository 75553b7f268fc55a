import { useEffect, useState, type ReactElement } from 'react';
import { styled } from '../output/view.ts';
import { Spans } from './spans.tsx';

const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAMES_A_SECOND = 4;

export function Spinner({ label, colour }: { label: string; colour: boolean }): ReactElement {
  const [frame, setFrame] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setFrame((count) => count + 1), 1000 / FRAMES_A_SECOND);
    return () => clearInterval(timer);
  }, []);

  const elapsed = ` ${Math.floor(frame / FRAMES_A_SECOND)}s`;
  return (
    <Spans
      line={[styled('cyan', FRAMES.charAt(frame % FRAMES.length)), ` ${label}`, styled('dim', elapsed)]}
      colour={colour}
    />
  );
}
