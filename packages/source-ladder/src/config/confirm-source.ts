import path from 'node:path';
import { checkRole } from '../check-role.ts';
import { isObject } from '../is-object.ts';
import { configPathOf, type LadderOptions } from '../ladder-context.ts';
import { toOriginalEntry } from '../original.ts';
import type { Candidate, Source } from '../resolution.ts';
import { SourceError } from '../source-error.ts';
import { updateEntry } from './config-file.ts';
import { checkSource, overrideIn, type Override } from './override.ts';

export interface ConfirmOptions extends LadderOptions {
  /** The stage that offered the source; 0 if the user named it. By default 2, or 3 for a foreign provider's candidate. */
  fromStage?: number;
  /** By default `user`. */
  confirmedBy?: string;
  now?: Date;
}

const ORIGINS = ['manual', 'own-module-confirmed', 'discovery-confirmed', 'foreign-provider-confirmed'];

/** Makes a source, or a candidate of a proposal, the user's override for a role. */
export async function confirmSource(
  role: string,
  given: Source | Candidate,
  options: ConfirmOptions = {},
): Promise<Override> {
  checkRole(role);
  const {
    fromStage = isObject(given) && 'originNote' in given ? 3 : 2,
    confirmedBy = 'user',
    now = new Date(),
  } = options;
  const override = {
    role,
    active: true,
    source: toStored(given, options),
    confirmedAt: now.toISOString().replace(/\.\d+Z$/, '+00:00'),
    confirmedBy,
    origin: ORIGINS[fromStage] ?? 'manual',
  };
  await updateEntry(configPathOf(options), role, (config) => {
    // An entry that is damaged is refused like a file that is.
    overrideIn(config, role);
    return toOriginalEntry(override);
  });
  return override;
}

/** Turns a role's override off, and keeps it in the file. Gives whether there was one that was on. */
export async function forgetSource(role: string, options: LadderOptions = {}): Promise<boolean> {
  let wasActive = false;
  await updateEntry(configPathOf(options), role, (config) => {
    wasActive = overrideIn(config, role)?.active ?? false;
    return wasActive ? { aktiv: false } : undefined;
  });
  return wasActive;
}

function toStored(given: unknown, options: LadderOptions): Source {
  if (!isObject(given) || Object.keys(given).length === 0)
    throw new SourceError(
      'invalid_source',
      'A source is an object that says something. Give one such as {"pfad": "…"}.',
    );
  const source = 'matchedTerms' in given ? { pfad: given.path } : (JSON.parse(JSON.stringify(given)) as Source);

  const place = checkSource(source, options);
  if (!place) return source;
  const { key, rawPath, resolvedPath, exists, reason } = place;
  if (!exists) throw new SourceError('invalid_source', `The path ${JSON.stringify(resolvedPath)} ${reason}. Check it.`);
  // A placeholder stays, since it holds on the user's other machines too.
  const isFixed = path.isAbsolute(rawPath) || /^(<HOME>|~)(\/|$)/.test(rawPath);
  return isFixed ? source : { ...source, [key]: resolvedPath };
}
