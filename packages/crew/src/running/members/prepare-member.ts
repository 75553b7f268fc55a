import fs from 'node:fs';
import path from 'node:path';
import { readProcess } from '@crewline/harness';
import { launchOf, runProcess, type Run } from '@crewline/harness/launch';
import { writeAtomically, type Home } from '@crewline/home';
import type { Bus } from '@crewline/protocol/wire';
import { runWindow, takeTurns } from '@crewline/runner';
import { unpackCapsule } from '../../project/index.ts';
import { foldersOf, logOf } from '../crew-folders.ts';
import { isCapsuleFile, type CrewPlan, type MemberPlan } from '../plan-crew.ts';
import { promptFor } from './member-prompt.ts';

export interface Setting {
  /** As the operator, in the crew's project. */
  bus: Bus;
  /** Undefined for the local bus. */
  busUrl: string | undefined;
  home: Home;
  plan: CrewPlan;
}

interface MemberIdentity {
  crew: string;
  alias: string;
  token: string;
  cwd: string;
  /** For a member that has a worktree of its own. */
  port?: number;
}

/** Unpacks a member and writes what it needs. Gives how to start it, so that all are ready before any runs. */
export function prepareMember(
  setting: Setting,
  member: MemberPlan,
  { crew, alias, token, cwd, port }: MemberIdentity,
): () => Run {
  const { bus, busUrl, home, plan } = setting;
  const { name, run } = member;
  const scratch = path.join(foldersOf(home, crew).scratch, name);
  const capsule = path.join(scratch, 'capsule');
  fs.mkdirSync(scratch, { recursive: true });
  unpackCapsule(member.zip, capsule);

  const env = {
    ...plan.env,
    PWD: cwd,
    CREWLINE_HOME: home.directory,
    ...(busUrl !== undefined && { CREWLINE_URL: busUrl }),
    CREWLINE_TOKEN: token,
    // So that a member which loses its token is refused, and not taken for the operator.
    CREWLINE_AGENT: alias,
    CREWLINE_CREW: crew,
    CREWLINE_MEMBER: name,
    CREWLINE_CAPSULE: capsule,
    CREWLINE_PORT: port?.toString(),
    // A headless member has no process between its turns, and its changes stay guarded all the same.
    CREWLINE_SUPERVISOR: readProcess(process.pid)?.key,
  };
  const log = logOf(home, crew, name);
  const locate = (word: string): string => (isCapsuleFile(member, word) ? path.join(capsule, word) : word);
  if ('command' in run) return () => runProcess({ command: run.command.map(locate), env, cwd, log });

  const launch = launchOf(run.harness, {
    mode: plan.hasWindows ? 'window' : 'turn',
    prompt: promptFor(member, run.prompt),
    args: run.args.map(locate),
    launcher: home.launcher,
    scratch,
    env,
  });
  for (const [file, content] of Object.entries(launch.files)) writeAtomically(file, content);
  const invocation = { command: launch.command, env: { ...env, ...launch.env }, cwd, log };
  if (plan.hasWindows)
    return () => runWindow(invocation, { session: `crew-${crew}`, name, scratch, tmuxEnv: plan.env });

  return () => takeTurns({ bus, token, log, startTurn: () => runProcess(invocation, launch.input) });
}
