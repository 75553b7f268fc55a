import path from 'node:path';
import type { Environment } from '@crewline/home';
import { checkoutOf } from '@crewline/identity';
import type { LadderOptions, Provider } from '@crewline/source-ladder';

/** Where projects usually keep each, from the repository's root. A new one gets the first. */
const USUAL_PLACES = new Map([
  [
    'project.instructions',
    ['AGENTS.md', 'CLAUDE.md', '.claude/CLAUDE.md', 'GEMINI.md', '.github/copilot-instructions.md'],
  ],
  [
    'project.decisions',
    [
      'DECISIONS.md',
      'decisions.md',
      'docs/DECISIONS.md',
      'docs/decisions.md',
      'docs/decisions',
      'docs/adr',
      'doc/adr',
      'adr',
    ],
  ],
  ['project.readme', ['README.md', 'readme.md', 'README.rst', 'README']],
  ['project.contributing', ['CONTRIBUTING.md', '.github/CONTRIBUTING.md', 'docs/CONTRIBUTING.md']],
  ['project.architecture', ['ARCHITECTURE.md', 'docs/ARCHITECTURE.md', 'docs/architecture.md']],
]);

export const isProjectRole = (role: string): boolean => role.startsWith('project.');

export function placesOf(role: string, cwd: string): string[] {
  const root = checkoutOf(path.join(cwd, 'README.md')) ?? cwd;
  return (USUAL_PLACES.get(role) ?? []).map((place) => path.join(root, place));
}

export type Ladder = LadderOptions & { env: Environment; cwd: string };

/** The ladder as Crewline has it in a folder: the built-in roles, and those of that folder's project. */
export function ladderFor(env: Environment, cwd: string): Ladder {
  const providers = [...USUAL_PLACES.keys()].map((role): Provider => ({
    role,
    id: "the project's usual files",
    kind: 'paths',
    paths: placesOf(role, cwd),
  }));
  return { env, cwd, providers };
}
