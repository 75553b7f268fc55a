import { splitAtLastItem } from '../../input/list-items.ts';
import { styled } from '../../output/view.ts';
import { fit, widthOf } from '../draw/text.ts';
import type { Line } from '../screens/listing.ts';
import { footer, noticeLines } from '../draw/frame.ts';
import type { Press } from './keys.ts';

export interface Question {
  label: string;
  text?: string;
  /** The answer as long as nothing has been typed. */
  suggestion?: string;
  /** What Tab completes the last of its comma-separated parts to. */
  choices?: () => readonly string[];
  /** It is a body, for which there is the editor. */
  isLong?: boolean;
  /** It is answered by one key. */
  isYesOrNo?: boolean;
  /** Why the last answer was refused. */
  fault?: string;
  onType?: (text: string) => void;
}

const graphemes = new Intl.Segmenter();
const charactersOf = (text: string): string[] => Array.from(graphemes.segment(text), ({ segment }) => segment);

/** A line that is being typed. */
export class Prompt {
  readonly question: Question;
  #before: string;
  #after = '';
  /** What was typed before Tab began to go round the choices. */
  #stem: string | undefined;

  constructor(question: Question) {
    this.question = question;
    this.#before = question.text ?? '';
  }

  get text(): string {
    return this.#before + this.#after;
  }

  get answer(): string {
    return this.text || (this.question.suggestion ?? '');
  }

  press({ key, kind }: Press): void {
    const isText = kind !== 'named';
    const last = charactersOf(this.#before.slice(-64)).at(-1) ?? '';
    const next = charactersOf(this.#after.slice(0, 64))[0] ?? '';
    const [before, after] = [this.#before, this.#after];
    const shorter = before.slice(0, before.length - last.length);
    const edits: Record<string, [string, string]> = {
      backspace: [shorter, after],
      delete: [before, after.slice(next.length)],
      left: [shorter, last + after],
      right: [before + next, after.slice(next.length)],
      home: ['', this.text],
      'ctrl-a': ['', this.text],
      end: [this.text, ''],
      'ctrl-u': ['', after],
      'ctrl-k': [before, ''],
      'ctrl-w': [before.trimEnd().replace(/[^\s,]{0,200}$/, ''), after],
    };
    if (key === 'tab' && !isText) {
      this.#complete();
      return;
    }
    [this.#before, this.#after] = isText ? [before + key, after] : (edits[key] ?? [before, after]);
    this.#stem = undefined;
    this.question.onType?.(this.text);
  }

  /** The line itself, and below it what it offers or what went wrong. */
  draw(width: number): Line[] {
    const { label, fault, isLong, isYesOrNo, choices } = this.question;
    const lead = fit(
      [styled('cyan', ` ${label} `)],
      Math.min(widthOf([` ${label} `]), isYesOrNo ? width : Math.floor(width / 2)),
    );
    const show = (text: string): string => text.replace(/\r?\n/g, '↵');
    const before = charactersOf(show(this.#before.slice(-width)));
    while (before.length > 0 && widthOf([...lead, before.join('')]) > width - 3) before.shift();
    // A bar, which needs no colour.
    const line = [...lead, before.join(''), isYesOrNo ? '' : '▏', show(this.#after.slice(0, width))];
    if (this.text === '') line.push(styled('dim', this.answer));

    const matches = this.#matches();
    const hints = isYesOrNo
      ? [
          { key: 'y', label: 'yes' },
          { key: 'n', label: 'no' },
        ]
      : [
          { key: 'enter', label: 'done' },
          ...(isLong ? [{ key: 'ctrl-e', label: 'editor' }] : []),
          { key: 'esc', label: 'cancel' },
        ];
    const offers: Line =
      choices && matches.length > 0 ? [styled('cyan', ' tab '), styled('dim', matches.slice(0, 40).join('  '))] : [];
    const isFaulty = fault !== undefined && this.text === this.question.text;
    return [line, ...(isFaulty ? noticeLines([styled('red', fault)], width) : [[...footer(hints, width), ...offers]])];
  }

  #matches(): string[] {
    const [, last] = splitAtLastItem(this.#stem ?? this.#before);
    const stem = last.trim().toLowerCase();
    const choices = this.question.choices?.() ?? [];
    const starts = choices.filter((choice) => choice.toLowerCase().startsWith(stem));
    return starts.length > 0 ? starts : choices.filter((choice) => choice.toLowerCase().includes(stem));
  }

  #complete(): void {
    const matches = this.#matches();
    const [earlier, last] = splitAtLastItem(this.#before);
    const index = this.#stem === undefined ? 0 : matches.indexOf(last) + 1;
    const match = matches[index % matches.length];
    if (match === undefined) return;
    this.#stem ??= this.#before;
    this.#before = earlier + match;
  }
}
