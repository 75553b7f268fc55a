/** What all spellings of a key share: `Task-Identifier` and `task identifier` are `task_identifier`. */
export function canonicalKey(key: string): string {
  return key.toLowerCase().normalize('NFC').replace(/[- ]/g, '_');
}
