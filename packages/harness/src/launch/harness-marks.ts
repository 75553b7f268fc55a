import type { Environment } from '@crewline/home';
import { harnesses } from '../harnesses.ts';

/** The variables by which a harness tells its commands of its own run. */
export function harnessVariables(): string[] {
  return harnesses.flatMap(({ markers, runVariables = [] }) => [...markers, ...runVariables]);
}

/** So that a child is not taken for the conversation that started it, nor for the one in its terminal. */
export function withoutHarnessMarks(env: Environment): Environment {
  const marks = new Set([...harnessVariables(), 'TMUX_PANE']);
  return Object.fromEntries(Object.entries(env).filter(([name]) => !marks.has(name)));
}
