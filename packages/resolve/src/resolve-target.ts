import { answersToLabel, type Candidate } from './candidate.ts';
import { ResolveError } from './resolve-error.ts';

const SEPARATOR = ':';

/**
 * Gives the one alias that `given` means, or throws a `ResolveError`. In order of precedence it is an exact alias, a
 * `project:label`, or a label in the caller's project.
 */
export function resolveTarget(candidates: readonly Candidate[], given: string, callerProject: string): string {
  if (isAlias(candidates, given)) return given;

  const separator = given.indexOf(SEPARATOR);
  const isQualified = separator >= 0;
  const project = isQualified ? given.slice(0, separator) : callerProject;
  const label = isQualified ? given.slice(separator + 1) : given;

  const holders = candidates.filter((candidate) => answersToLabel(candidate, label));
  const aliases = holders.filter((holder) => holder.project === project).map((holder) => holder.alias);
  const [alias] = aliases;
  if (alias !== undefined) {
    if (aliases.some((other) => other !== alias)) throw new ResolveError('ambiguous_target', given, aliases);
    return alias;
  }

  if (isQualified || holders.length === 0) throw new ResolveError('unknown_target', given);
  throw new ResolveError('other_project', given, fullNames(holders, candidates));
}

/**
 * Resolves exact aliases and nothing else. It is for a sender that is not registered: it has no project to scope a
 * label, and nothing vouches for a project that it names.
 */
export function resolveAliasExact(candidates: readonly Candidate[], given: string): string {
  if (isAlias(candidates, given)) return given;
  throw new ResolveError(
    'unknown_target',
    given,
    [],
    `No agent has the alias ${JSON.stringify(given)}. Use an exact alias, or register first to address a label.`,
  );
}

function isAlias(candidates: readonly Candidate[], given: string): boolean {
  return candidates.some((candidate) => candidate.alias === given);
}

/**
 * Names each holder as `project:label`. Its alias stands in where that would lead elsewhere: when it is another
 * agent's alias, or would split at a colon inside the project's name.
 */
function fullNames(holders: readonly Candidate[], candidates: readonly Candidate[]): string[] {
  const aliases = new Set(candidates.map((candidate) => candidate.alias));
  return holders.map(({ alias, project, label }) => {
    const qualified = project + SEPARATOR + label;
    return project.includes(SEPARATOR) || aliases.has(qualified) ? alias : qualified;
  });
}
