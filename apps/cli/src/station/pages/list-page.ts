import type { Mirror, Subject } from '@crewline/station';
import { styled, textOf } from '../../output/view.ts';
import { inside, panel, rowLines, sideBySide, type Size } from '../draw/panel.ts';
import { wrapLine } from '../draw/text.ts';
import { documentOf } from '../reading/documents.ts';
import type { ListOf } from '../screens/index.ts';
import type { Line, Pane, Row } from '../screens/listing.ts';
import { clamp, distanceOf, type Move, type Page } from './page.ts';

/** From this width on, a single list has its preview beside it. */
const WIDE = 120;
const MIN_HEIGHT_FOR_PREVIEW = 16;

/** A pane's cursor and scrolling. */
class Place {
  rows: Row[] = [];
  top = 0;
  #key: string | undefined;
  #index = 0;

  get selectable(): Row[] {
    return this.rows.filter(({ key }) => key !== undefined);
  }

  /** The row that the cursor was on, or if that has gone, the one in its place. */
  get selected(): Row | undefined {
    const rows = this.selectable;
    const index = rows.findIndex(({ key }) => key === this.#key);
    if (rows.length > 0) this.#index = index >= 0 ? index : clamp(this.#index, 0, rows.length - 1);
    return rows[this.#index];
  }

  /** From here on the cursor stays with its row, so that a key never acts on one that has just slipped under it. */
  hold(): void {
    this.#key = this.selected?.key;
  }

  move(by: number): void {
    const rows = this.selectable;
    this.#index = clamp(rows.indexOf(this.selected as Row) + by, 0, rows.length - 1);
    this.#key = rows[this.#index]?.key;
  }

  get isAtStart(): boolean {
    return this.#index === 0;
  }

  follow(): void {
    this.#key = undefined;
  }
}

/** Lists side by side, with a preview of the row under the cursor. */
export class ListPage implements Page {
  filter = '';
  readonly #mirror: Mirror;
  readonly #listOf: ListOf;
  #places: Place[] = [];
  #focus: number | undefined;
  #height = 1;

  constructor(mirror: Mirror, listOf: ListOf) {
    this.#mirror = mirror;
    this.#listOf = listOf;
  }

  get subject(): Subject | undefined {
    return this.#places[this.#focused]?.selected?.subject;
  }

  /** Until the person chooses, the first pane that has anything. */
  get #focused(): number {
    const focus = this.#focus ?? this.#places.findIndex(({ selectable }) => selectable.length > 0);
    // The board's columns come and go.
    return clamp(focus, 0, this.#places.length - 1);
  }

  move(move: Move): void {
    const [focused, count] = [this.#focused, this.#places.length];
    const across = {
      left: Math.max(0, focused - 1),
      right: Math.min(count - 1, focused + 1),
      next: (focused + 1) % count,
    };
    this.#focus = move in across ? across[move as keyof typeof across] : focused;
    if (!(move in across)) this.#places[focused]?.move(distanceOf(move, this.#height));
  }

  draw(size: Size): Line[] {
    const { panes, banner } = this.#listOf(this.#mirror, size.width);
    this.#places = panes.map(({ rows = [] }, index) => {
      const place = this.#places[index] ?? new Place();
      // A list that only grows at its start is followed from there.
      if (banner && place.isAtStart) place.follow();
      place.rows = this.#filtered(rows);
      if (!banner || !place.isAtStart) place.hold();
      return place;
    });

    if (banner && size.height >= MIN_HEIGHT_FOR_PREVIEW) {
      const { title, lines } = banner(inside(size).width);
      const top = panel({ title, width: size.width, height: lines.length + 2 }, lines);
      return [...top, ...this.#lists(panes, { ...size, height: size.height - top.length })];
    }
    if (banner || size.height < MIN_HEIGHT_FOR_PREVIEW) return this.#lists(panes, size);
    if (panes.length === 1 && size.width >= WIDE) {
      const width = Math.floor(size.width / 2);
      return sideBySide([
        this.#lists(panes, { ...size, width }),
        this.#preview({ ...size, width: size.width - width }),
      ]);
    }
    const height = Math.round(size.height * 0.38);
    return [...this.#lists(panes, { ...size, height: size.height - height }), ...this.#preview({ ...size, height })];
  }

  /** A heading stays only above rows that do. */
  #filtered(rows: Row[]): Row[] {
    if (this.filter === '') return rows;
    const words = this.filter.toLowerCase().split(' ');
    let section = '';
    const kept = rows.filter(({ key, lines, aside = [] }) => {
      const text = [...lines.flat(), ' ', ...aside].map(textOf).join('').toLowerCase();
      if (key === undefined) section = text;
      return key === undefined || words.every((word) => `${section} ${text}`.includes(word));
    });
    return kept.filter(({ key }, index) => key !== undefined || kept[index + 1]?.key !== undefined);
  }

  #lists(panes: readonly Pane[], { width, height }: Size): Line[] {
    const total = panes.reduce((sum, { weight = 1 }) => sum + weight, 0);
    let left = width;
    const drawn = panes.map((pane, index) => {
      const own = index === panes.length - 1 ? left : Math.round((width * (pane.weight ?? 1)) / total);
      left -= own;
      return this.#list(pane, index, { width: own, height });
    });
    return sideBySide(drawn);
  }

  #list({ title, rows: loaded, empty, isUncounted }: Pane, index: number, size: Size): Line[] {
    const place = this.#places[index] as Place;
    const { rows, selected, selectable } = place;
    const { width, height } = inside(size);
    const isFocused = index === this.#focused;
    this.#height = height;

    const at = selected ? rows.indexOf(selected) : 0;
    const linesFrom = (first: number, last: number): number =>
      rows.slice(first, last + 1).reduce((sum, row) => sum + row.lines.length, 0);
    // A heading comes into view with its first row, and the end of the list leaves no room unused.
    place.top = clamp(place.top, at - height + 1, rows[at - 1]?.key === undefined ? at - 1 : at);
    place.top = Math.max(0, place.top);
    // The cursor never reaches a closing remark, so that comes into view with the last row.
    const end = selected && selected === selectable.at(-1) ? rows.length - 1 : at;
    while (place.top < at && linesFrom(place.top, end) > height) place.top++;
    while (place.top > 0 && rows.length - place.top < height && linesFrom(place.top - 1, rows.length) <= height)
      place.top--;

    const lines = rows
      .slice(place.top, place.top + height)
      .flatMap((row) => rowLines(row, width, isFocused && row === selected));
    const nothing = this.filter === '' ? empty : 'Nothing matches.';
    const isAllShown = place.top === 0 && rows.length <= height && lines.length <= height;
    const note = isAllShown || !selected ? '' : `${selectable.indexOf(selected) + 1} of ${selectable.length}`;
    const count = selectable.length > 0 && !isUncounted ? ` ${selectable.length}` : '';
    return panel(
      { ...size, isFocused, note, title: `${title}${this.filter === '' ? count : ` /${this.filter}`}` },
      rows.length === 0 && loaded ? wrapLine([styled('dim', nothing)], width) : lines,
    );
  }

  #preview(size: Size): Line[] {
    const { subject } = this;
    const { width, height } = inside(size);
    const { title, lines } = subject ? documentOf(this.#mirror, subject, width, false) : { title: '', lines: [] };
    return panel({ ...size, title, note: lines.length > height ? 'more with enter' : '' }, lines);
  }
}
