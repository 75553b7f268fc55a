import { isConnected } from '@crewline/conversation';
import type { Environment } from '@crewline/home';
import { aliasInCheck, refusalInCheck, shellOriginOf } from '@crewline/identity';
import { BusError, wayOutOf } from '@crewline/protocol/wire';
import type { Command } from 'commander';

/**
 * The commands that are the person's alone, each with all of its subcommands. They grant access, change the person's
 * settings, start programs, speak with the person's voice, or show what only the person may see.
 */
export const PERSON_ONLY = [
  ...[
    'setup',
    'on',
    'off',
    'project use',
    'project set',
    'project unset',
    'login',
    'logout',
    'allow',
    'token',
    'source confirm',
    'source forget',
  ],
  ...[
    'up',
    'down',
    'land',
    'run',
    'spawn',
    'stop',
    'handoff',
    'supervise',
    'pause',
    'resume',
    'nudge',
    'station',
    'web',
    'log',
    'prompts',
    'answer',
    'notify',
  ],
  ...['vault add', 'vault run', 'vault remove', 'amq import', 'amq export', 'amq link', 'amq unlink'],
  ...['backup', 'restore', 'migrate', 'prune', 'daemon install'],
];

/** These would make a check a member of the bus, who could approve work, or would change what is outside its checkout. */
const NOT_IN_CHECK = /^(join|mcp|snapshot restore|daemon stop)$/;

/** The one policy for what a conversation may not run. It holds under any `--as`, token or folder. */
export function refuseIfPersonOnly(command: Command, env: Environment): void {
  const name = fullName(command);
  if (name === 'answer') refuseAnswerInConversation(env);
  if (name === 'web' || name === 'web pair') refuseInAnyConversation(env, 'sign a browser in');
  const isPersonOnly = PERSON_ONLY.some((each) => `${name} `.startsWith(`${each} `));
  if ((isPersonOnly || NOT_IN_CHECK.test(name)) && aliasInCheck(env) !== undefined)
    throw refusalInCheck(`run "crewline ${name}"`);
  const shell = isPersonOnly ? shellOriginOf(env) : undefined;
  if (!shell || !isConnected(shell, env)) return;
  throw new BusError(
    'operator_only',
    `Only a person can run "crewline ${name}", and this is a coding agent's conversation. Write to user, and ask.${wayOutOf(shell)}`,
  );
}

export function refuseAnswerInConversation(env: Environment): void {
  refuseInAnyConversation(env, 'run "crewline answer" or answer a prompt');
}

/**
 * An approval lifts a harness's own permissions, so this refuses even a conversation that is not connected, and shows
 * no way to clear the variables.
 */
function refuseInAnyConversation(env: Environment, action: string): void {
  if (!shellOriginOf(env)) return;
  throw new BusError(
    'operator_only',
    `Only a person can ${action}, and this is a coding agent's conversation. Use a terminal of your own.`,
  );
}

/** Without the program's own name. */
export function fullName(command: Command): string {
  return command.parent ? `${fullName(command.parent)} ${command.name()}`.trim() : '';
}
