import type { Environment } from '../adapter.ts';
import { adapters } from '../adapters.ts';

/** So that a child is not taken for the conversation that started it, nor for the one in its terminal. */
export function withoutHarnessMarks(env: Environment): Environment {
  const marks = new Set([
    ...adapters.flatMap(({ markers, runVariables = [] }) => [...markers, ...runVariables]),
    'TMUX_PANE',
  ]);
  return Object.fromEntries(Object.entries(env).filter(([name]) => !marks.has(name)));
}
