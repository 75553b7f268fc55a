import { closeFence, demoteHeadings, indentFences } from './contain-text.ts';
import { endOfLine, splitPadding, startOfNextLine, withLineEnds } from './lines.ts';
import { NoteError } from './note-error.ts';
import { outlineOf, partsOf, titleOf } from './outline.ts';

/**
 * `heading` is without `## `, and the texts are without the heading. Where a note repeats a heading, `replace` takes
 * the first (or the `nth`, from 0), `append` the last and `remove` all.
 */
export type SectionEdit = { readonly heading: string } & (
  { readonly replace: string; readonly nth?: number } | { readonly append: string } | { readonly remove: true }
);

interface Slot {
  readonly index: number;
  text: string;
}

/** A body that is cut into sections once, however many edits follow. */
export class BodyEditor {
  readonly #eol: string;
  readonly #slots: Slot[] = [];
  readonly #byTitle = new Map<string | null, Slot[]>();
  /** Those with a fence that nothing closes, in order. */
  readonly #strays = new Set<Slot>();

  constructor(body: string, eol: string) {
    this.#eol = eol;
    for (const { title, text } of partsOf(body)) {
      const slot = this.#push(title, text);
      if (outlineOf(text).strays.length > 0) this.#strays.add(slot);
    }
  }

  get text(): string {
    return this.#slots.map(({ text }) => text).join('');
  }

  replacePreamble(text: string): void {
    const slot = this.#slots[0];
    if (slot) this.#replace(slot, 0, text);
  }

  apply(edit: SectionEdit): void {
    const title = titleOf(edit.heading);
    const slots = this.#byTitle.get(title) ?? [];
    if ('remove' in edit) {
      for (const slot of slots.splice(0)) {
        slot.text = '';
        this.#strays.delete(slot);
      }
    } else if ('replace' in edit) {
      const slot = slots[edit.nth ?? 0] ?? this.#add(title);
      this.#replace(slot, endOfLine(slot.text, 0), edit.replace);
    } else this.#append(slots.at(-1) ?? this.#add(title), edit.append);
  }

  #push(title: string | null, text: string): Slot {
    const slot = { index: this.#slots.length, text };
    this.#slots.push(slot);
    if (!this.#byTitle.get(title)?.push(slot)) this.#byTitle.set(title, [slot]);
    return slot;
  }

  #add(title: string): Slot {
    if (titleOf(title) !== title) throw new NoteError('cannot take a heading that ends in " #". Leave the # out.');
    const last = this.#slots.findLast(({ text }) => text !== '');
    if (last) {
      const [, core, after] = splitPadding(last.text);
      const lineEnds = withLineEnds(after, '\n').split('\n').length - 1;
      const isOpen = !/[\r\n]/.test(last.text.slice(-1));
      last.text += this.#eol.repeat(Math.max(isOpen ? 1 : 0, core === '' ? 0 : 2 - lineEnds));
    }
    return this.#push(title, `## ${title}${this.#eol}`);
  }

  #replace(slot: Slot, headingEnd: number, text: string): void {
    const [before, old, after] = splitPadding(slot.text.slice(headingEnd));
    if (comparable(old) === comparable(text)) return;
    this.#strays.delete(slot);
    const core = this.#contain(slot, text);
    if (comparable(old) === comparable(core)) return;
    const heading = slot.text.slice(0, headingEnd);
    if (core === '') slot.text = heading + after;
    else if (old !== '') slot.text = heading + before + core + after;
    else if (heading !== '') slot.text = heading + this.#eol.repeat(2) + core + (after || this.#eol);
    else slot.text = core + this.#eol + (after || (this.#slots.length > 1 ? this.#eol : ''));
  }

  #append(slot: Slot, text: string): void {
    const core = this.#contain(slot, text);
    if (core === '') return;
    const end = startOfNextLine(slot.text, slot.text.trimEnd().length);
    const above = slot.text.slice(0, end);
    const gap = (/[\r\n]/.test(above.slice(-1)) ? 0 : 1) + (core.startsWith('- ') && endsInList(above) ? 0 : 1);
    slot.text = above + this.#eol.repeat(gap) + core + this.#eol + slot.text.slice(end);
  }

  /** The text in a form that neither makes nor hides a section. */
  #contain(slot: Slot, text: string): string {
    const core = demoteHeadings(splitPadding(closeFence(text))[1], slot.index === 0 ? 2 : 1);
    const [firstStray] = this.#strays;
    return withLineEnds(firstStray && firstStray.index <= slot.index ? indentFences(core) : core, this.#eol);
  }
}

function comparable(text: string): string {
  return withLineEnds(splitPadding(text)[1], '\n').normalize('NFC');
}

function endsInList(text: string): boolean {
  const item = /^[ \t]*[-*+] /;
  const lines = withLineEnds(text, '\n').split('\n');
  return item.test(lines.findLast((line) => item.test(line) || /^\S/.test(line)) ?? '');
}
