export { NoteError } from './note-error.ts';
export { parseNote, type Note } from './parse-note.ts';
