import os from 'node:os';
import { runProcess, type Run } from '@crewline/harness/launch';
import type { Environment } from '@crewline/home';
import { findProgram } from '@crewline/source-ladder';

/** Each keeps the machine from sleeping for as long as the command after it runs. */
const INHIBITORS = [
  ['caffeinate', '-i'],
  ['systemd-inhibit', '--what=idle:sleep', '--who=crewline', '--why=Agents are working through a plan'],
];

const FOR_EVER = ['sleep', '2000000'];

/** Undefined where the system has no way. */
export function keepAwake(env: Environment): Run | undefined {
  const inhibitor = INHIBITORS.find(([program = '']) => findProgram(program, env));
  return inhibitor && runProcess({ command: [...inhibitor, ...FOR_EVER], env, cwd: '/', log: os.devNull });
}
