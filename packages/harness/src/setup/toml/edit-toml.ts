// No library writes TOML back with its comments and layout. So the text is edited, and the result is parsed to prove
// that nothing but the server's table differs.
import { stringify } from 'smol-toml';
import { fieldChanges, withoutSecrets, type Change, type Edit } from '../edit.ts';
import { differingFields, isFields, valueAt } from '../fields.ts';
import type { Fields, TomlFile } from '../installer.ts';
import { lineAt, lineEndOf, refusal } from '../text-file.ts';
import { isWithin, statementsOf, type Statement } from './statements.ts';
import { differOnlyAt, parseToml } from './toml-document.ts';

/** Turns the lines of the user's own server into comments, which keeps their place whatever is edited around them. */
const SET_ASIDE = '# set aside by crewline setup: ';

export function addToToml(file: TomlFile, text: string): Edit {
  const { at, fields } = file.server;
  const entry = valueAt(parseToml(file.path, text), at);
  if (isFields(entry) && entry.command === fields.command) return refresh(file, text, entry);

  const changes: Change[] = [{ sign: '+', at: at.join('.'), value: fields }];
  if (entry !== undefined) changes.unshift({ sign: '-', at: at.join('.'), value: withoutSecrets(entry, fields) });
  // What the set-up of another home had set aside goes one level deeper, so that a removal brings back only one server.
  const isInTheWay = (statement: Statement): boolean =>
    isWithin(statement, at) || (entry !== undefined && statement.text.startsWith(SET_ASIDE));
  const cleared = statementsOf(text).map((statement) =>
    isInTheWay(statement) ? statement.text.replace(/[^\n]*\n|[^\n]+/g, `${SET_ASIDE}$&`) : statement.text,
  );
  const edit = verified(file, text, withTable(cleared.join(''), at, fields), changes);
  return { ...edit, hasSetAside: entry !== undefined };
}

export function removeFromToml(file: TomlFile, text: string): Edit {
  const { at, fields } = file.server;
  const entry = valueAt(parseToml(file.path, text), at);
  if (!isFields(entry) || entry.command !== fields.command) return verified(file, text, text, []);

  const restored = statementsOf(withoutTable(text, at))
    .map((statement) =>
      statement.text.startsWith(SET_ASIDE) ? statement.text.slice(SET_ASIDE.length) : statement.text,
    )
    .join('');
  const edit = verified(file, text, restored, [{ sign: '-', at: at.join('.'), value: withoutSecrets(entry, fields) }]);
  const theirs = valueAt(parseToml(file.path, restored), at);
  if (theirs !== undefined) edit.changes.push({ sign: '+', at: at.join('.'), value: withoutSecrets(theirs, fields) });
  return edit;
}

/** Sets the keys of ours that differ, and keeps those that the user or Codex added. */
function refresh(file: TomlFile, text: string, entry: Fields): Edit {
  const { at, fields } = file.server;
  const wanted: Fields = { ...fields };
  for (const key of file.openLists) wanted[key] = [...new Set([entry[key] ?? [], fields[key]].flat())];
  const differing = differingFields(entry, wanted);
  const changes = differing.flatMap(([key, value]) => fieldChanges([...at, key].join('.'), key in entry, value));
  if (differing.length === 0) return verified(file, text, text, []);

  const statements = statementsOf(text);
  const header = statements.find((each) => each.isHeader && each.keys.length === at.length && isWithin(each, at));
  if (!header) return verified(file, text, withTable(withoutTable(text, at), at, { ...entry, ...wanted }), changes);
  const lines = stringify(Object.fromEntries(differing)).replace(/\n*$/, '\n').replaceAll('\n', lineEndOf(text));
  const refreshed = statements
    .filter((statement) => !differing.some(([key]) => isWithin(statement, [...at, key])))
    .map((statement) => (statement === header ? statement.text + lines : statement.text));
  return verified(file, text, refreshed.join(''), changes);
}

/** Appends it after a blank line. The file ends with a line end only if it did before. */
function withTable(text: string, at: string[], fields: Fields): string {
  const lineEnd = lineEndOf(text);
  const nested = at.reduceRight<Fields>((inner, key) => ({ [key]: inner }), fields);
  const table = stringify(nested).trim().replaceAll('\n', lineEnd);
  if (text === '') return table + lineEnd;
  return text.endsWith('\n') ? text + lineEnd + table + lineEnd : text + lineEnd + lineEnd + table;
}

function withoutTable(text: string, at: string[]): string {
  const statements = statementsOf(text);
  const isOurs = (statement: Statement | undefined): boolean => statement !== undefined && isWithin(statement, at);
  const kept = statements
    .filter((statement, index) => {
      const isBlankBeforeOurs = /^\r?\n$/.test(statement.text) && isOurs(statements[index + 1]);
      return !isOurs(statement) && !isBlankBeforeOurs;
    })
    .map((statement) => statement.text)
    .join('');
  return text.endsWith('\n') ? kept : kept.replace(/\r?\n$/, '');
}

function verified({ path, server: { at } }: TomlFile, before: string, after: string, changes: Change[]): Edit {
  if (after === before || differOnlyAt(at, before, after)) {
    return { text: after, changes, hasSetAside: false, hasMovedHooks: false };
  }
  const statements = statementsOf(before);
  const culprit = statements.findIndex((statement) => isWithin(statement, at.slice(0, 1)));
  const offset = statements.slice(0, Math.max(culprit, 0)).reduce((sum, { text }) => sum + text.length, 0);
  const table = at.slice(0, -1).join('.');
  throw refusal(
    path,
    lineAt(before, offset),
    `${table} is written in a way that lets no server be added or removed alone`,
    `Give each server a [${table}.NAME] table of its own`,
  );
}
