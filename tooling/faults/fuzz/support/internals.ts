// What reads outside input, or makes it for tests, and is in no package's entry.
export { readOrigin } from '../../../../packages/git/src/git-files.ts';
export { parseRemoteUrl } from '../../../../packages/identity/src/project/remote-url.ts';
export { readNote } from '../../../../packages/vault/src/folder/read-note.ts';
export { showTask } from '../../../../packages/vault/src/rules/show-task.ts';
export { zipOf } from '../../../../packages/roster/test/zip.ts';
