import type { Subject } from '@crewline/station';
import { inside, panel, type Size } from '../draw/panel.ts';
import type { Document } from '../reading/documents.ts';
import type { Line } from '../screens/listing.ts';
import { clamp, distanceOf, type Move, type Page } from './page.ts';

/** Text is hard to read in longer lines than this. */
const MAX_TEXT_WIDTH = 110;

/** One document, to scroll through. */
export class ReadingPage implements Page {
  readonly #subjectOf: () => Subject | undefined;
  readonly #documentOf: (width: number) => Document;
  /** The messages whose start has been on the screen, and those whose end has. */
  readonly #seen = { starts: new Set<string>(), ends: new Set<string>(), whole: new Set<string>() };
  #shown: string[] = [];
  #top: number | undefined;
  #height = 1;
  /** How many lines from the start have been on the screen, with none skipped. */
  #seenLines = 0;
  #length = 0;

  constructor(subjectOf: () => Subject | undefined, documentOf: (width: number) => Document) {
    this.#subjectOf = subjectOf;
    this.#documentOf = documentOf;
  }

  get subject(): Subject | undefined {
    return this.#subjectOf();
  }

  /** Whether every line of the document has been on the screen. */
  get hasShownAll(): boolean {
    return this.#length > 0 && this.#seenLines >= this.#length;
  }

  move(move: Move): void {
    this.#top = (this.#top ?? 0) + distanceOf(move, this.#height);
  }

  /** The operator's unread messages that have been on the screen from start to end since this was last asked. */
  takeShown(): string[] {
    return this.#shown.splice(0);
  }

  draw(size: Size): Line[] {
    const { width, height } = inside(size);
    const { title, lines, marks = [] } = this.#documentOf(Math.min(width, MAX_TEXT_WIDTH));
    const opened = this.subject?.kind === 'message' ? this.subject.message.id : undefined;
    const top = clamp(this.#top ?? marks.find(({ id }) => id === opened)?.first ?? 0, 0, lines.length - height);
    if (lines.length > 0) this.#top = top;
    this.#height = height;
    this.#length = lines.length;
    if (top <= this.#seenLines) this.#seenLines = Math.max(this.#seenLines, top + height);

    const { starts, ends, whole } = this.#seen;
    const isVisible = (line: number): boolean => line >= top && line < top + height;
    for (const { id, first, last } of marks.filter(({ isUnread }) => isUnread)) {
      if (isVisible(first)) starts.add(id);
      if (isVisible(last)) ends.add(id);
      if (starts.has(id) && ends.has(id) && whole.size < whole.add(id).size) this.#shown.push(id);
    }
    const note = lines.length > height ? `${Math.round((100 * (top + height)) / lines.length)}%` : '';
    return panel({ ...size, title, note, isFocused: true }, lines.slice(top, top + height));
  }
}
