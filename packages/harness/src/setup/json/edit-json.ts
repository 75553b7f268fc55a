import { withoutSecrets, type Edit, type EditContext } from '../edit.ts';
import { isFields } from '../fields.ts';
import type { Fields, JsonFile, Server } from '../installer.ts';
import { lineEndOf } from '../text-file.ts';
import { EntryEditor } from './entry-editor.ts';
import { addHooks, removeHooks } from './hooks.ts';

type Approval = NonNullable<JsonFile['approval']>;

export function addToJson({ path, server, hooks, approval }: JsonFile, text: string, context: EditContext): Edit {
  const editor = new EntryEditor(path, orEmptyObject(text), context);
  if (server) addServer(editor, server);
  if (hooks) addHooks(editor, hooks);
  if (approval) addApproval(editor, approval);
  return editor.edit;
}

export function removeFromJson({ path, server, hooks, approval }: JsonFile, text: string, context: EditContext): Edit {
  const editor = new EntryEditor(path, orEmptyObject(text), context);
  if (approval) removeApproval(editor, approval);
  if (hooks) removeHooks(editor, hooks);
  if (server) removeServer(editor, server);
  return editor.edit;
}

function orEmptyObject(text: string): string {
  return text.trim() === '' ? `{}${lineEndOf(text)}` : text;
}

function addServer(editor: EntryEditor, { at, fields }: Server): void {
  const entry = editor.document.value(at);
  if (isFields(entry) && entry.command === fields.command) refreshServer(editor, { at, fields }, entry);
  else if (entry !== undefined) editor.takeOver(at, at.join('.'), fields);
  else {
    editor.document.set(at, fields);
    editor.report('+', at, fields);
  }
}

/** The variables that the user gave the server keep their values. */
function refreshServer(editor: EntryEditor, { at, fields }: Server, entry: Fields): void {
  const { env, ...others } = fields;
  if (isFields(env) && isFields(entry.env)) {
    editor.refresh(at, others);
    editor.refresh([...at, 'env'], { ...env, ...entry.env });
  } else editor.refresh(at, fields);
}

function removeServer(editor: EntryEditor, { at, fields }: Server): void {
  const entry = editor.document.value(at);
  if (!isFields(entry) || entry.command !== fields.command) return;
  editor.report('-', at, withoutSecrets(entry, fields));
  if (!editor.giveBack(at, at.join('.'), fields)) editor.document.remove(at);
}

function addApproval(editor: EntryEditor, { at, item }: Approval): void {
  if (editor.document.list(at).includes(item)) return;
  editor.document.append(at, item);
  editor.context.receipt.added.push(at.join('.'));
  editor.report('+', [...at, 0], item);
}

function removeApproval(editor: EntryEditor, { at, item }: Approval): void {
  const { added, isIncomplete } = editor.context.receipt;
  const position = editor.document.list(at).lastIndexOf(item);
  if (position < 0 || !(isIncomplete || added.includes(at.join('.')))) return;
  editor.document.remove([...at, position]);
  editor.report('-', [...at, position], item);
}
