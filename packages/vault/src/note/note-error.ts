/** Why a note cannot be read or changed. The message completes "The note X …" with the cause and the next step. */
export class NoteError extends Error {
  override readonly name = 'NoteError';
}
