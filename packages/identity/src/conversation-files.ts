import fs from 'node:fs';
import path from 'node:path';
import type { Home } from '@crewline/home';

// Hooks keep small files about each open conversation, in folders under the home's `hookState`.

const MAX_NAME_LENGTH = 200;
const MAX_FILES = 1000;

export function conversationFile(folder: string, harness: string, id: string): string {
  return path.join(folder, `${harness}.${encodeURIComponent(id.toWellFormed())}`.slice(0, MAX_NAME_LENGTH));
}

/** A conversation that is cleared or killed has no last hook to remove its file. */
export function dropOldest(folder: string): void {
  const names = fs.readdirSync(folder);
  if (names.length <= MAX_FILES) return;
  const files = names
    .map((name) => path.join(folder, name))
    .map((file) => ({ file, writtenAt: fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((a, b) => b.writtenAt - a.writtenAt);
  for (const { file } of files.slice(MAX_FILES)) fs.rmSync(file, { force: true });
}

/** The file that holds the folder in which a conversation began. */
export function firstFolderFile(home: Home, harness: string, conversation: string): string {
  return conversationFile(path.join(home.hookState, 'folders'), harness, conversation);
}

export function readFirstFolder(home: Home, harness: string, conversation: string): string | undefined {
  const file = firstFolderFile(home, harness, conversation);
  return fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : undefined;
}
