// Where a caller's conversation or bus cannot be known, it is refused. A guess would make a second agent, or reach the
// wrong bus.
import {
  canSeeProcesses,
  sandboxAdvice,
  sandboxingHarness,
  variablesOf,
  type CommandHarness,
  type HarnessAdapter,
  type ProcessInfo,
} from '@crewline/harness';
import type { Environment } from '@crewline/home';
import { BusError, inheritedVariables } from '@crewline/protocol/wire';

const BUS_VARIABLES = ['CREWLINE_URL', 'CREWLINE_TOKEN', 'CREWLINE_HOME'];

/** Why a hook or an MCP server cannot join, if it cannot. */
export function obstacleToJoining(
  adapter: HarnessAdapter,
  harness: ProcessInfo | undefined,
  env: Environment,
): BusError | undefined {
  const { name, title, sandbox, sharesProcess } = adapter;
  const removed = removedVariables(adapter, harness, env);
  if (removed.length > 0) {
    return new BusError(
      'variables_removed',
      `${title} keeps ${removed.join(' and ')} from Crewline, which therefore calls no bus. Run "crewline setup ${name}", and restart ${title}.`,
      { variables: removed },
    );
  }
  // Only the harness's process shows that its hooks and its MCP server are one conversation.
  if (harness || sharesProcess || hasRunner(env) || canSeeProcesses()) return undefined;
  return new BusError(
    'sandbox_denied',
    `${title} runs in a sandbox that forbids "ps", which Crewline needs to know this conversation. ${sandbox?.howToStartOutside ?? `Start ${title} outside that sandbox.`}`,
  );
}

/** Why a shell command cannot call as its conversation, when a sandbox hides the process that stands for that. */
export function obstacleOfSandbox(adapter: HarnessAdapter, env: Environment): BusError | undefined {
  if (hasRunner(env)) return undefined;
  return new BusError(
    'sandbox_denied',
    `The sandbox of ${adapter.title} hides which conversation runs this command. ${sandboxAdvice(adapter)}`,
  );
}

/** Why a shell command cannot call as the conversation that its variables name, when it does not run inside that. */
export function obstacleOfInheritance(
  { adapter, process, isAncestor }: CommandHarness,
  env: Environment,
): BusError | undefined {
  // Only a process that the variables name proves anything, and a sandbox numbers its processes anew.
  if (isAncestor || !process || adapter.pidVariable === undefined || env.CREWLINE_TOKEN || sandboxingHarness(env))
    return undefined;
  const names = adapter.markers.join(' and ');
  return inheritedVariables(`${names} from a ${adapter.title} (pid ${process.pid}) that it does not run in`);
}

/** Why a shell command cannot reach its conversation's bus, when its harness has removed what would choose that. */
export function obstacleOfRedaction(
  adapter: HarnessAdapter,
  harness: ProcessInfo | undefined,
  env: Environment,
): BusError | undefined {
  const removed = removedVariables(adapter, harness, env);
  if (removed.length === 0) return undefined;
  // The redaction keeps a token from shell commands even where that list names it.
  const alternative = removed.includes('CREWLINE_TOKEN')
    ? ''
    : `, or add each name to its setting ${adapter.redactionAllowList ?? ''}`;
  return new BusError(
    'variables_removed',
    `${adapter.title} keeps ${removed.join(' and ')} from its shell commands, so this one calls no bus. Use Crewline's MCP tools${alternative}.`,
    { variables: removed },
  );
}

/** Those that the harness has and this process lacks. One that is set to nothing was cleared on purpose. */
function removedVariables(adapter: HarnessAdapter, harness: ProcessInfo | undefined, env: Environment): string[] {
  const unset = BUS_VARIABLES.filter((name) => env[name] === undefined);
  if (!harness || adapter.redactionAllowList === undefined || unset.length === 0) return [];
  const given = variablesOf(harness);
  return unset.filter((name) => given.includes(name));
}

/** The token of an agent that Crewline started says who it is, so its process need not. */
function hasRunner(env: Environment): boolean {
  return Boolean((env.CREWLINE_MEMBER ?? env.CREWLINE_SUPERVISOR) && env.CREWLINE_TOKEN);
}
