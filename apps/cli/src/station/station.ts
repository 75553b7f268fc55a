import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Environment } from '@crewline/home';
import { toBusError, type Bus, type CallOptions } from '@crewline/protocol/wire';
import type { DiffOf, Mirror } from '@crewline/station';
import { styled, type Style } from '../output/view.ts';
import { ACTIONS } from './actions/index.ts';
import { footer, header, noticeLines } from './draw/frame.ts';
import type { Size } from './draw/panel.ts';
import { wrapLine } from './draw/text.ts';
import type { Press } from './input/keys.ts';
import { Prompt, type Question } from './input/prompt.ts';
import { ListPage } from './pages/list-page.ts';
import type { Page } from './pages/page.ts';
import { ReadingPage } from './pages/reading-page.ts';
import { VIEWS } from './screens/index.ts';
import type { Line } from './screens/listing.ts';
import { editText } from './terminal/editor.ts';
import type { Terminal } from './terminal/terminal.tsx';

const SMALLEST: Size = { width: 40, height: 9 };
/** An action that takes longer says so, since it holds the keys back. */
const SLOW_MS = 500;
const IN_DOUBT =
  'The daemon did not answer, so this may or may not be stored. Enter tries again, and cannot make a second copy.';
const OUTAGES = {
  live: undefined,
  silent: [styled('red', 'The daemon does not answer, so this may be out of date. See: crewline doctor')],
  lost: [styled('red', 'The daemon is gone, so this may be out of date. Any command starts it again.')],
};

/** What is on the screen, and what each key does to it. */
export class Station {
  readonly bus: Bus;
  readonly env: Environment;
  readonly mirror: Mirror;
  readonly terminal: Terminal;
  readonly diffOf: DiffOf;
  quit: () => void = () => undefined;
  readonly ended = new Promise<void>((resolve) => (this.quit = resolve));
  readonly #views: ListPage[];
  #view = 0;
  #nested: Page[] = [];
  #asking: { prompt: Prompt; answer: (text: string | undefined) => void } | undefined;
  #notice: Line | undefined;
  /** Keys wait here while an action is under way, so that text typed ahead for its next question is not taken for commands. */
  readonly #typedAhead: Press[] = [];
  /** Bodies that were backed out of, by their question's label. */
  readonly #drafts = new Map<string, string>();
  /** The keys of writes that may or may not have been stored, by their question and text. */
  readonly #inDoubt = new Map<string, string>();
  #isActing = false;
  #slowness: NodeJS.Timeout | undefined;
  #isSlow = false;
  #isDraining = false;

  constructor({ bus, env, mirror, terminal, diffOf }: Pick<Station, 'bus' | 'env' | 'mirror' | 'terminal' | 'diffOf'>) {
    this.bus = bus;
    this.env = env;
    this.mirror = mirror;
    this.terminal = terminal;
    this.diffOf = diffOf;
    this.#views = VIEWS.map(({ listOf }) => new ListPage(mirror, listOf));
  }

  get page(): Page {
    return this.#nested.at(-1) ?? (this.#views[this.#view] as Page);
  }

  get isNested(): boolean {
    return this.#nested.length > 0;
  }

  readonly onChange = (): void => this.terminal.redraw();
  readonly onTick = (): void => {
    if (this.mirror.link !== 'lost') this.mirror.refresh();
    this.onChange();
  };
  readonly onError = (error: unknown): void => this.say(toBusError(error).message, 'red');

  show(view: number): void {
    this.#view = view;
    this.#nested = [];
  }

  push(page: Page): void {
    this.#nested.push(page);
  }

  pop(): void {
    this.#nested.pop();
  }

  /** It stays until the next key. */
  say(text: string, style: Style): void {
    this.#notice = [styled(style, text)];
    this.onChange();
  }

  /** Undefined if the person backs out. */
  ask(question: Question): Promise<string | undefined> {
    return new Promise((answer) => {
      this.#asking = { prompt: new Prompt(question), answer };
      void this.#drain();
    });
  }

  async confirm(label: string): Promise<boolean> {
    return (await this.ask({ label, isYesOrNo: true })) === 'y';
  }

  /** Asks until the answer is accepted. One that is refused is kept, with the reason. */
  async askUntilAccepted<T>(
    question: Question,
    accept: (text: string, options: CallOptions) => Promise<T>,
  ): Promise<T | undefined> {
    const draft = this.#drafts.get(question.label);
    this.#drafts.delete(question.label);
    for (let asked: Question = { ...question, text: draft ?? question.text }; ;) {
      const text = await this.ask(asked);
      if (text === undefined || text.trim() === '') return undefined;
      const attempt = `${question.label}\n${text}`;
      try {
        const accepted = await accept(text, { key: this.#inDoubt.get(attempt) });
        this.#inDoubt.delete(attempt);
        return accepted;
      } catch (error) {
        const { code, message, details } = toBusError(error);
        const isInDoubt = code.startsWith('daemon_') && typeof details.key === 'string';
        if (isInDoubt) this.#inDoubt.set(attempt, String(details.key));
        asked = { ...question, text, fault: isInDoubt ? IN_DOUBT : message };
      }
    }
  }

  press(presses: readonly Press[]): void {
    if (presses.some(({ key, kind }) => key === 'ctrl-c' && kind === 'named')) this.quit();
    for (const press of presses) this.#typedAhead.push(press);
    void this.#drain();
  }

  draw({ width, height }: Size): Line[] {
    this.mirror.beginFrame();
    if (width < SMALLEST.width || height < SMALLEST.height) return wrapLine(['Make this window larger.'], width);
    const notice = this.#notice ?? OUTAGES[this.mirror.link];
    const said = notice ? noticeLines(notice, width) : [];
    const asked = this.#asking?.prompt.draw(width);
    const body = this.page.draw({ width, height: height - 1 - (asked?.length ?? said.length + 1) });
    const hints = ACTIONS.flatMap(({ keys: [key = ''], label, plan }) =>
      label && plan(this, this.page.subject) ? [{ key, label }] : [],
    );
    const keys = this.#isSlow
      ? [styled('yellow', ' Waiting… '), ...footer([{ key: 'ctrl-c', label: 'quit' }], width)]
      : footer(hints, width);
    return [header(this.mirror, this.#view, width), ...body, ...(asked ?? [...said, keys])];
  }

  /** Called once a frame has been written, which is when its mail has been shown. */
  onDrawn(): void {
    const ids = this.page instanceof ReadingPage ? this.page.takeShown() : [];
    if (ids.length > 0) this.bus.markRead({ ids }).catch(this.onError);
  }

  async #drain(): Promise<void> {
    if (this.#isDraining) return;
    this.#isDraining = true;
    while (this.#asking ?? !this.#isActing) {
      const press = this.#typedAhead.shift();
      if (!press) break;
      this.#notice = undefined;
      if (this.#asking) await this.#type(this.#asking, press);
      else await this.#command(press);
    }
    this.#isDraining = false;
    this.#watchForSlowness();
    this.terminal.redraw(true);
  }

  #watchForSlowness(): void {
    if (this.#isActing && !this.#asking) {
      this.#slowness ??= setTimeout(() => {
        this.#isSlow = true;
        // Which finds out whether the daemon answers at all.
        this.onTick();
      }, SLOW_MS);
      return;
    }
    clearTimeout(this.#slowness);
    this.#slowness = undefined;
    this.#isSlow = false;
  }

  async #command({ key, kind }: Press): Promise<void> {
    if (kind === 'pasted') {
      this.say('That paste went nowhere. Press c or r first, to write.', 'yellow');
      return;
    }
    const run = ACTIONS.filter(({ keys }) => keys.includes(key))
      .map(({ plan }) => plan(this, this.page.subject))
      .find(Boolean);
    if (!run) return;
    this.#isActing = true;
    void (async () => run())()
      .catch((error: unknown) => {
        // They were typed in the belief that it would work, and the first would wipe the reason away.
        this.#typedAhead.length = 0;
        this.onError(error);
      })
      .finally(() => {
        this.#isActing = false;
        void this.#drain();
      });
    await nextTurn();
    // The next key is about the rows of whatever this one has brought up.
    if (this.#typedAhead.length > 0) this.draw(this.terminal.size);
  }

  async #type(
    { prompt, answer }: { prompt: Prompt; answer: (text: string | undefined) => void },
    press: Press,
  ): Promise<void> {
    const { label, isYesOrNo, isLong } = prompt.question;
    const { key, kind } = press;
    const name = kind === 'named' ? key : undefined;
    if (name === 'esc' && isLong && prompt.text.trim() !== '') {
      this.#drafts.set(label, prompt.text);
      this.say('The draft is kept for when you write there again, until you quit.', 'yellow');
    }
    if (name === 'ctrl-e' && isLong) {
      const { text, fault } = await editText(this.terminal, this.env, prompt.text);
      this.#asking = { prompt: new Prompt({ ...prompt.question, text, fault }), answer };
    } else if (isYesOrNo === true || name === 'enter' || name === 'esc') {
      this.#asking = undefined;
      answer(name === 'esc' ? undefined : isYesOrNo ? key.toLowerCase() : prompt.answer);
      await nextTurn();
    } else prompt.press(press);
  }
}
