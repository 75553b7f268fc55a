import { isTerminalNoteStatus, type VaultCommand } from '@crewline/protocol/wire';
import { editNote, type NoteEdit } from '../note/edit-note.ts';
import { layoutOf } from '../note/layout.ts';
import { endOfLine, withLineEnds } from '../note/lines.ts';
import { partsOf } from '../note/outline.ts';
import type { Note } from '../note/parse-note.ts';
import { taskFieldsOf } from '../note/task-fields.ts';
import { checkAssignments, isBlank, mapValues } from './assignments.ts';
import { COUNTERS } from './counters.ts';

export function mergeResult(note: Note, { taskIdentifier, frontmatter = {}, content }: VaultCommand<'update'>): Note {
  const { status, assignee } = taskFieldsOf(note);
  const allowed = mapValues(frontmatter, (key, value) => {
    if (COUNTERS.includes(key) || (key === 'status' && isTerminalNoteStatus(status))) return undefined;
    if (key === 'assignee' && isBlank(value)) return assignee === '' && note.has(key) ? undefined : '';
    return (key === 'assignee' || key === 'previous_assignee') && note.has(key) ? undefined : value;
  });
  const set = checkAssignments(note, taskIdentifier, allowed);
  return editNote(note, { set, ...bodyEdit(note, withoutFrontmatter(content)) });
}

/** An agent may send the whole file back. Kept as text, its keys would take the place of the note's preamble. */
function withoutFrontmatter(content: string): string {
  const { frontmatter, yamlStart, yamlEnd, bodyStart } = layoutOf(content);
  if (frontmatter === 'unclosed') return content;
  const block = withLineEnds(content.slice(yamlStart, yamlEnd), '\n');
  const firstLine = block.split('\n').find((line) => line.trim() !== '' && !/^#(?!# )/.test(line));
  const holdsKeys = firstLine === undefined || /^[^#:]+:(?:\s|$)/.test(firstLine);
  return holdsKeys && partsOf(block).length === 1 ? content.slice(bodyStart) : content;
}

function bodyEdit(note: Note, content: string): NoteEdit {
  const [preamble, ...parts] = partsOf(content);
  const onDisk = new Set(partsOf(note.body).map(({ text }) => comparable(text)));
  const seen = new Map<string, number>();
  const sections: { heading: string; nth: number; replace: string }[] = [];
  for (const { title, text } of parts) {
    const last = sections.at(-1);
    if (title !== null) {
      const nth = seen.get(title) ?? 0;
      seen.set(title, nth + 1);
      sections.push({ heading: title, nth, replace: text.slice(endOfLine(text, 0)) });
    } else if (last && !onDisk.has(comparable(text))) {
      // Text under a `# ` heading joins the section above, unless it only echoes the note.
      last.replace += text;
    }
  }
  // A lone rule above the first heading is no reason to drop what a person wrote there.
  return preamble && /[^\s-]/.test(preamble.text) ? { preamble: preamble.text, sections } : { sections };
}

function comparable(text: string): string {
  return withLineEnds(text, '\n').trim().normalize('NFC');
}
