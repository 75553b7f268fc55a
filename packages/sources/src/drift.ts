import fs from 'node:fs';
import path from 'node:path';
import { BusError, LIMITS, quote } from '@crewline/protocol/wire';
import { checkPointer, resolveSource, type LadderOptions } from '@crewline/source-ladder';
import { NoteError, parseNote, type Note } from '@crewline/vault/note';
import { activeOverrides } from './project-overrides.ts';
import type { Ladder } from './project-roles.ts';

export interface DriftCheck {
  kind: 'override' | 'pointer';
  /** A role, or a skill's file. */
  name: string;
  path: string | null;
  /** Null if it holds. */
  drift: string | null;
}

const SKIPPED = ['.git', 'node_modules'];
const SAYS_POINTER = /\btype["']?\s*:\s*["']?pointer\b/i;

export async function checkOverrides(here: Ladder): Promise<DriftCheck[]> {
  return Promise.all(
    activeOverrides(here).map(async ({ role, ladder }) => {
      const { status, path: place, message } = await resolveSource(role, ladder);
      return { kind: 'override', name: role, path: place, drift: status === 'resolved' ? null : message };
    }),
  );
}

/** Every Markdown file under a folder whose frontmatter has `type: pointer`. What cannot be read counts as drift. */
export function checkPointerSkills(folder: string, options: LadderOptions): DriftCheck[] {
  if (!fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new BusError('invalid_folder', `${quote(folder)} is not a folder. Check its path.`);

  const checks: DriftCheck[] = [];
  const seen = new Set<string>();
  function visit(file: string): void {
    const fail = (drift: string): void => void checks.push({ kind: 'pointer', name: file, path: null, drift });
    try {
      const stats = fs.statSync(file, { throwIfNoEntry: false });
      if (!stats && /(^|\/)(SKILL\.md|skills\/[^/]+)$/i.test(file)) fail('It is a link to nothing.');
      else if (!stats && /\uFFFD[^/.]*(\.md)?$/i.test(file)) fail('Its name is not UTF-8.');
      const isMarkdown = /\.md$/i.test(file) && stats?.isFile();
      if (!isMarkdown && !stats?.isDirectory()) return;
      const real = fs.realpathSync(file);
      if (seen.size === seen.add(real).size) return;
      if (isMarkdown) checks.push(...checkSkill(file, { ...options, cwd: path.dirname(real) }));
      else for (const name of fs.readdirSync(file).sort()) if (!SKIPPED.includes(name)) visit(path.join(file, name));
    } catch (error) {
      if (error instanceof NoteError) fail(`It ${error.message}`);
      else if ((error as NodeJS.ErrnoException).code !== 'ELOOP') fail(`It cannot be read (${String(error)}).`);
    }
  }
  visit(folder);
  return checks;
}

/** Enough to see its frontmatter, and to have a note that is too large refused. */
function readStart(file: string): Buffer {
  const descriptor = fs.openSync(file, 'r');
  try {
    const bytes = Buffer.alloc(Math.min(fs.fstatSync(descriptor).size, LIMITS.noteBytes + 1));
    return bytes.subarray(0, fs.readSync(descriptor, bytes));
  } finally {
    fs.closeSync(descriptor);
  }
}

function checkSkill(name: string, options: LadderOptions): DriftCheck[] {
  const bytes = readStart(name);
  const frontmatter = /^[\s\uFFFD]*---[^]*?(?:[\r\n]---|$)/.exec(bytes.toString())?.[0];
  // A binary file goes on to the parser, which refuses it, since it cannot be seen whether it is a pointer.
  if (!SAYS_POINTER.test(frontmatter ?? '') && !bytes.includes(0)) return [];
  const note = parseNote(bytes);
  const type = note.field('type');
  if (typeof type !== 'string' || type.toLowerCase() !== 'pointer') return [];

  const pointer = pointerOf(note);
  if (pointer === undefined) return [{ kind: 'pointer', name, path: null, drift: 'It has no pointer.module_path.' }];
  const { resolvedPath, exists, reason } = checkPointer(pointer, options);
  return [{ kind: 'pointer', name, path: resolvedPath, drift: exists ? null : `${quote(resolvedPath)} ${reason}.` }];
}

function pointerOf(note: Note): string | undefined {
  const keys = ['module_path', 'path', 'target'];
  const pointer = note.field('pointer');
  const nested = new Map(typeof pointer === 'object' && pointer !== null ? Object.entries(pointer) : []);
  const places: unknown[] = [
    ...keys.map((key): unknown => nested.get(key)),
    pointer,
    ...keys.map((key) => note.field(key)),
  ];
  return places.find((place) => typeof place === 'string');
}
