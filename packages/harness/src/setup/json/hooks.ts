import { withoutSecrets } from '../edit.ts';
import { hookCommand, NEVER_FAILING, hookItem, readHookCommand } from '../entries.ts';
import { isFields } from '../fields.ts';
import type { Hook, JsonFile } from '../installer.ts';
import type { EntryEditor } from './entry-editor.ts';
import type { Location } from './json-document.ts';

type Hooks = NonNullable<JsonFile['hooks']>;

interface FoundHook {
  event: string;
  command: string;
  at: Location;
}

/** Appends what is missing, and moves nothing that is wanted: Codex trusts a hook by its content and its position. */
export function addHooks(editor: EntryEditor, hooks: Hooks): void {
  const { document, context } = editor;
  for (const [key, value] of Object.entries(hooks.required ?? {})) {
    if (document.value([key]) !== undefined) continue;
    document.set([key], value);
    context.receipt.added.push(key);
    editor.report('+', [key], value);
  }

  for (const hook of hooks.entries) {
    const { event, fields } = hook;
    const present = hooksOf(editor, hooks, event);
    const ours = present.find(({ command }) => command === fields.command);
    // Written by hand, or by the set-up of another home. Beside ours, it would handle each event a second time.
    const twin = present.find(({ command }) => argumentsOf(command) === argumentsOf(fields.command));
    if (ours) editor.refresh(ours.at, fields);
    else if (twin) editor.takeOver(twin.at, nameOf(hook), fields);
    else {
      document.append(['hooks', event], hookItem(hook, hooks.areGrouped));
      editor.report('+', ['hooks', event, 0], fields);
    }
  }

  // What an earlier version hooked and this one does not, and copies.
  const ours = ourHooks(editor, hooks);
  const wanted = hooks.entries.map((hook) => ours.find((found) => isSame(found, hook)));
  for (const found of ours.toReversed()) if (!wanted.includes(found)) removeHook(editor, hooks, found);
}

export function removeHooks(editor: EntryEditor, hooks: Hooks): void {
  const { document, context } = editor;
  // From the last to the first, so that the positions of the rest hold.
  for (const found of ourHooks(editor, hooks).toReversed()) removeHook(editor, hooks, found);

  const isStillRequired = document.wasEmpty(['hooks']) && document.keys(['hooks']).length > 0;
  for (const key of Object.keys(hooks.required ?? {})) {
    if (isStillRequired || !context.receipt.added.includes(key) || document.value([key]) === undefined) continue;
    editor.report('-', [key], document.value([key]));
    document.remove([key]);
  }
}

function removeHook(editor: EntryEditor, hooks: Hooks, found: FoundHook): void {
  const { document } = editor;
  const hook = hooks.entries.find((entry) => isSame(found, entry));
  const fields = hook?.fields ?? { command: found.command };
  editor.report('-', found.at, withoutSecrets(document.value(found.at), fields));
  if (hook && editor.giveBack(found.at, nameOf(hook), fields)) return;

  const isAloneInGroup = hooks.areGrouped && document.list(found.at.slice(0, -1)).length === 1;
  const at = isAloneInGroup ? found.at.slice(0, -2) : found.at;
  if (at.at(-1) !== document.list(at.slice(0, -1)).length - 1) editor.hasMovedHooks = true;
  document.remove(at);
}

function ourHooks(editor: EntryEditor, hooks: Hooks): FoundHook[] {
  const { document, context } = editor;
  const ours = hookCommand(context.launcher, context.harness);
  // A harness may keep settings of its own among the events.
  const events = document.keys(['hooks']).filter((event) => Array.isArray(document.value(['hooks', event])));
  return events
    .flatMap((event) => hooksOf(editor, hooks, event))
    .filter(({ command }) => command === ours || command === ours + NEVER_FAILING || command.startsWith(`${ours} --`));
}

function hooksOf({ document }: EntryEditor, { areGrouped }: Hooks, event: string): FoundHook[] {
  const hookAt = (item: unknown, at: Location): FoundHook[] =>
    isFields(item) && typeof item.command === 'string' ? [{ event, command: item.command, at }] : [];
  return document.list(['hooks', event]).flatMap((item, position) => {
    const at = ['hooks', event, position];
    if (!areGrouped) return hookAt(item, at);
    const members: unknown[] = isFields(item) && Array.isArray(item.hooks) ? item.hooks : [];
    return members.flatMap((member, index) => hookAt(member, [...at, 'hooks', index]));
  });
}

function isSame(found: FoundHook, { event, fields }: Hook): boolean {
  return found.event === event && found.command === fields.command;
}

function nameOf({ event, fields }: Hook): string {
  return `hooks.${event} ${argumentsOf(fields.command) ?? ''}`;
}

function argumentsOf(command: string): string | undefined {
  return readHookCommand(command)?.args;
}
