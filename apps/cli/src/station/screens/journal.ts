import { BUCKET_MS, type Mirror } from '@crewline/station';
import { styled } from '../../output/view.ts';
import { eventLine } from '../../views/events.ts';
import type { Line, Listing } from './listing.ts';

const BARS = ' ▁▂▃▄▅▆▇█';
const CHART_ROWS = 3;

export function journal(mirror: Mirror): Listing {
  const rows = mirror
    .showJournal()
    .map((entry) => ({ key: String(entry.position), lines: [eventLine(entry)] }))
    .reverse();
  return {
    panes: [{ title: 'Journal, newest first', isUncounted: true, rows, empty: 'Nothing has happened yet.' }],
    banner(width) {
      const counts = mirror.traffic.latest(width);
      const peak = Math.max(...counts);
      const minutes = Math.round((counts.length * BUCKET_MS) / 60_000);
      return {
        title: `Events each ${BUCKET_MS / 1000} s, last ${minutes} min, peak ${peak}`,
        lines: chart(counts, peak),
      };
    },
  };
}

function chart(counts: readonly number[], peak: number): Line[] {
  const steps = BARS.length - 1;
  return Array.from({ length: CHART_ROWS }, (_, row) => {
    const below = (CHART_ROWS - 1 - row) * steps;
    const heights = counts.map((count) => Math.ceil((count / Math.max(1, peak)) * CHART_ROWS * steps) - below);
    return [styled('cyan', heights.map((height) => BARS.charAt(Math.max(0, Math.min(steps, height)))).join(''))];
  });
}
