import fs from 'node:fs';
import path from 'node:path';
import { writeAtomically } from '@crewline/home';
import { BusError, textOrUndefined } from '@crewline/protocol/wire';
import type { Hook } from './find-hook.ts';
import { chainingHook, hasGuard, isShellScript, OWN_HOOK, withGuard, withoutGuard } from './hook-script.ts';

const HOOK_MODE = 0o755;

/** Where a hook goes that cannot take lines of shell. It keeps its name and its depth, since hooks rely on both. */
export function keptHookOf({ file }: Hook): string {
  return path.join(`${path.dirname(file)}-before-crewline`, path.basename(file));
}

export function isGuarded(hook: Hook): boolean {
  return hasGuard(readScript(hook.file) ?? '');
}

/** Gives whether anything changed. */
export function addToHook(hook: Hook, isTracked: boolean): boolean {
  const { file, isRunByHusky } = hook;
  if (!isThere(file)) {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    writeAtomically(file, isThere(keptHookOf(hook)) ? chainingHookOf(hook) : OWN_HOOK, { mode: HOOK_MODE });
    return true;
  }

  const text = readScript(file);
  if (text !== undefined && (isRunByHusky || (isExecutable(file) && isShellScript(text)))) {
    const guarded = withGuard(text);
    if (guarded !== text) writeAtomically(file, guarded);
    return guarded !== text;
  }

  const refuse = (problem: string): BusError =>
    new BusError('file_unwritable', `The guard was not added to ${file}, since ${problem}`, { file });
  if (isGuarded(hook)) throw refuse('git does not run it. Make it executable, and run this again.');
  if (isTracked || isRunByHusky) {
    throw refuse(
      'it belongs to the project and is not a plain shell script that runs. Make it call "crewline guard check", and fail when that exits 5.',
    );
  }
  if (isThere(keptHookOf(hook)))
    throw refuse(`${keptHookOf(hook)} holds an earlier hook. Delete the one that you do not need, and run this again.`);
  setAside(hook);
  return true;
}

/** Gives whether anything changed. */
export function removeFromHook(hook: Hook): boolean {
  const text = readScript(hook.file);
  if (text === undefined || !hasGuard(text)) return false;
  const rest = withoutGuard(text);
  if (rest === withoutGuard(chainingHookOf(hook)) && isThere(keptHookOf(hook))) putBack(hook);
  else if (rest === withoutGuard(OWN_HOOK)) fs.rmSync(hook.file);
  else writeAtomically(hook.file, rest);
  return true;
}

function chainingHookOf(hook: Hook): string {
  return chainingHook(path.basename(path.dirname(keptHookOf(hook))));
}

function setAside(hook: Hook): void {
  const folder = path.dirname(hook.file);
  const kept = keptHookOf(hook);
  fs.mkdirSync(path.dirname(kept), { recursive: true });
  // A hook may look for its helpers beside itself.
  for (const name of fs.readdirSync(folder)) {
    const link = path.join(path.dirname(kept), name);
    if (link !== kept && !name.endsWith('.sample') && !isThere(link)) fs.symlinkSync(neighbourLink(hook, name), link);
  }
  fs.renameSync(hook.file, kept);
  try {
    writeAtomically(hook.file, chainingHookOf(hook), { mode: HOOK_MODE });
  } catch (error) {
    putBack(hook);
    throw error;
  }
}

function putBack(hook: Hook): void {
  const folder = path.dirname(keptHookOf(hook));
  fs.renameSync(keptHookOf(hook), hook.file);
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    const link = path.join(folder, entry.name);
    if (entry.isSymbolicLink() && fs.readlinkSync(link) === neighbourLink(hook, entry.name)) fs.rmSync(link);
  }
  if (fs.readdirSync(folder).length === 0) fs.rmdirSync(folder);
}

function neighbourLink({ file }: Hook, name: string): string {
  return path.join('..', path.basename(path.dirname(file)), name);
}

/** Undefined for a binary, and for a link, whose target may serve other hooks too. */
function readScript(file: string): string | undefined {
  if (!isThere(file) || !fs.lstatSync(file).isFile()) return undefined;
  const bytes = fs.readFileSync(file);
  return bytes.includes(0) ? undefined : textOrUndefined(bytes);
}

function isThere(file: string): boolean {
  return fs.existsSync(path.dirname(file)) && fs.lstatSync(file, { throwIfNoEntry: false }) !== undefined;
}

function isExecutable(file: string): boolean {
  return (fs.statSync(file).mode & 0o111) !== 0;
}
