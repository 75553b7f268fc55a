import type { Subject } from '@crewline/station';
import type { Size } from '../draw/panel.ts';
import type { Line } from '../screens/listing.ts';

export type Move = 'up' | 'down' | 'left' | 'right' | 'next' | 'page up' | 'page down' | 'top' | 'bottom';

/** What fills the screen between its header and its footer. */
export interface Page {
  /** What the keys act on, as it was last drawn. */
  readonly subject: Subject | undefined;
  draw(size: Size): Line[];
  move(move: Move): void;
}

export function distanceOf(move: Move, height: number): number {
  const distances: Partial<Record<Move, number>> = {
    up: -1,
    down: 1,
    'page up': -height,
    'page down': height,
    top: -Infinity,
    bottom: Infinity,
  };
  return distances[move] ?? 0;
}

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));
