import { execFile } from 'node:child_process';
import fs from 'node:fs';
import type { Client } from '@crewline/client';
import { commonDirectoryOf, findWorkingTree } from '@crewline/git';
import type { Environment } from '@crewline/home';
import { detectProject, keysOf, knownCheckouts } from '@crewline/identity';
import { BusError, type ErrorBody, type HelperRequest, type Task } from '@crewline/protocol/wire';
import { diffOfTask } from '@crewline/worktrees';
import { ownCommand } from '../installation.ts';
import { clientFor } from '../program/session.ts';

/** A task comes with its history. */
const MAX_OUTPUT_BYTES = 32 * 1024 * 1024;

/** Gives the diff, or the sentence that says how it went. */
export async function carryOut(bus: Client, env: Environment, request: HelperRequest): Promise<string> {
  const { task } = await bus.task({ id: request.task });
  const folder = await checkoutFor(bus, env, task);
  if (request.kind === 'diff') return diffOfTask({ env, folder }, task);

  const flag = request.kind === 'spawn' ? `--spawn=${request.harness}` : `--to=${request.to}`;
  const [program, ...args] = ownCommand('--json', 'handoff', flag, '--', task.id);
  const output = await new Promise<string>((resolve, reject) => {
    execFile(program, args, { cwd: folder, env, maxBuffer: MAX_OUTPUT_BYTES }, (error, stdout) => {
      if (error && stdout === '') reject(new Error(error.message));
      else resolve(stdout);
    });
  });
  const result = JSON.parse(output) as ErrorBody | { task: Task; warnings: string[] };
  if ('error' in result) throw BusError.fromJSON(result);
  return [`Handed ${task.id} to ${result.task.holder ?? result.task.target}.`, ...result.warnings].join(' ');
}

/** The bus chooses no folder. It is always one in which Crewline has been used on this machine, for that project and bus. */
async function checkoutFor(bus: Client, env: Environment, { id, git, projects }: Task): Promise<string> {
  const keys = (await bus.projects({})).projects.filter(({ name }) => projects.includes(name)).map(({ key }) => key);
  const roots = knownCheckouts(env)
    .map(({ root }) => root)
    .filter((root) => {
      const project = fs.existsSync(root) ? detectProject(root, env) : undefined;
      const isOfTask = project !== undefined && keysOf(project).some((key) => keys.includes(key));
      return isOfTask && clientFor(env, undefined, project).url === bus.url;
    });
  const theirs = git && repositoryOf(git.worktree);
  const folder = roots.find((root) => repositoryOf(root) === theirs) ?? roots[0];
  if (folder !== undefined) return folder;
  throw new BusError(
    'outside_project',
    `Your computer knows no checkout of ${projects.join(' or ')}, the project of ${id}. In one, run: crewline web`,
  );
}

function repositoryOf(folder: string): string | undefined {
  const tree = fs.existsSync(folder) ? findWorkingTree(folder) : undefined;
  return tree && commonDirectoryOf(tree.gitDirectory);
}
