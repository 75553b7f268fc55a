import fs from 'node:fs';
import path from 'node:path';
import { serializeMessage } from '@crewline/format';
import { expect, vi } from 'vitest';

/** A message's file. Its id is also its text. */
export function letter(id, from, to, more = {}) {
  const header = { schema: 1, id, from, to: [to].flat(), thread: 'talk', created: '2026-01-01T10:00:00Z', ...more };
  return serializeMessage({ header, body: id });
}

/** A root with these files under `agents`, or under a session for a name such as `review:ada/inbox/new/m.md`. */
export function rootOf(world, name, files = {}) {
  const root = path.join(world.project, name);
  const at = (file) => path.join(root, file.replace(/^(?:(\w+):)?/, '$1/agents/'));
  function put(file, text) {
    fs.mkdirSync(path.dirname(at(file)), { recursive: true });
    fs.writeFileSync(`${root}/.draft`, text);
    fs.renameSync(`${root}/.draft`, at(file));
  }
  for (const [file, text] of Object.entries(files)) put(file, text);
  const names = (folder) =>
    fs
      .readdirSync(at(folder))
      .filter((file) => !file.startsWith('.'))
      .sort();
  return {
    root,
    at,
    put,
    names,
    read: (file) => fs.readFileSync(at(file), 'utf8'),
    /** No event says that a file has come to be in a root. */
    holds: (folder, expected) =>
      vi.waitFor(() => expect(names(folder)).toEqual(expected), { timeout: 10_000, interval: 10 }),
  };
}

/** Every file under a folder whose name passes, with its content. */
export function contents(folder, pattern = /./) {
  const files = fs.readdirSync(folder, { recursive: true }).filter((file) => pattern.test(file));
  return Object.fromEntries(
    files.flatMap((file) =>
      fs.lstatSync(`${folder}/${file}`).isFile() ? [[file, fs.readFileSync(`${folder}/${file}`, 'latin1')]] : [],
    ),
  );
}
