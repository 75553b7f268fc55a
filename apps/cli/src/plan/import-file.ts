import fs from 'node:fs';
import path from 'node:path';
import type { Client } from '@crewline/client';
import { findWorkingTree, realPath } from '@crewline/git';
import { currentFolder } from '@crewline/identity';
import { readPlan } from '@crewline/plan';
import { isBusError, type Input, type Output } from '@crewline/protocol/wire';
import { readText } from '../input/read-text.ts';

export type ImportOptions = Omit<Input<'importPlan'>, 'name' | 'renamedFrom' | 'context' | 'items'>;

/**
 * Imports a plan from a file, or from standard input for `-`, unless its text has been read already. The answer lists
 * all of its tasks, old and new.
 */
export async function importPlanFile(
  bus: Pick<Client, 'importPlan'>,
  file: string,
  options: ImportOptions,
  text?: string,
): Promise<Output<'importPlan'>> {
  const { warnings, ...plan } = readPlan(text ?? (await readText(file)));
  const folder = realPath(currentFolder() ?? path.dirname(file));
  const root = findWorkingTree(folder)?.root ?? folder;
  const input = { ...options, ...plan, name: nameOf(file, root) };

  const imported = await bus.importPlan(input).catch((error: unknown) => {
    if (!isBusError(error, 'similar_plan')) throw error;
    // A similar plan whose file is still there is another plan, such as the checklist of the last release.
    const candidates = error.details.candidates as string[];
    const renamedFrom = candidates.find((name) => file === '-' || !fs.existsSync(path.resolve(root, name))) ?? null;
    return bus.importPlan({ ...input, renamedFrom });
  });
  return { ...imported, warnings: [...warnings, ...imported.warnings] };
}

/** Its path within the checkout, which is the same in every clone and worktree, wherever that is moved. */
function nameOf(file: string, root: string): string {
  if (file === '-') return file;
  const real = realPath(path.resolve(file));
  const within = path.relative(root, real);
  return within.startsWith(`..${path.sep}`) ? real : within;
}
