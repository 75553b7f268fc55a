import { setImmediate as nextTurn } from 'node:timers/promises';
import { toBusError, type Bus } from '@crewline/protocol/wire';
import { styled, type Style } from '../output/view.ts';
import type { Environment } from '../program/session.ts';
import { ACTIONS } from './actions/index.ts';
import type { Mirror } from './data/mirror.ts';
import { footer, header } from './draw/frame.ts';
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
const LOST = 'The daemon is gone, so this may be out of date. Any command starts it again.';

/** What is on the screen, and what each key does to it. */
export class Station {
  readonly bus: Bus;
  readonly env: Environment;
  readonly mirror: Mirror;
  readonly terminal: Terminal;
  quit: () => void = () => undefined;
  readonly ended = new Promise<void>((resolve) => (this.quit = resolve));
  readonly #views: ListPage[];
  #view = 0;
  #nested: Page[] = [];
  #asking: { prompt: Prompt; answer: (text: string | undefined) => void } | undefined;
  #notice: Line | undefined;
  /** Keys wait here while an action is under way, so that text typed ahead for its next question is not taken for commands. */
  readonly #typedAhead: Press[] = [];
  #isActing = false;
  #isDraining = false;

  constructor({ bus, env, mirror, terminal }: Pick<Station, 'bus' | 'env' | 'mirror' | 'terminal'>) {
    this.bus = bus;
    this.env = env;
    this.mirror = mirror;
    this.terminal = terminal;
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
    if (this.mirror.isLive) this.mirror.refresh();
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
  async insist<T>(question: Question, accept: (text: string) => Promise<T>): Promise<T | undefined> {
    for (let asked = question; ;) {
      const text = await this.ask(asked);
      if (text === undefined || text.trim() === '') return undefined;
      try {
        return await accept(text);
      } catch (error) {
        asked = { ...question, text, fault: toBusError(error).message };
      }
    }
  }

  press(presses: readonly Press[]): void {
    if (presses.some(({ key, isText }) => key === 'ctrl-c' && !isText)) this.quit();
    this.#typedAhead.push(...presses);
    void this.#drain();
  }

  draw({ width, height }: Size): Line[] {
    this.mirror.beginFrame();
    if (width < SMALLEST.width || height < SMALLEST.height) return wrapLine(['Make this window larger.'], width);
    const notice = this.#notice ?? (this.mirror.isLive ? undefined : [styled('red', LOST)]);
    const said = notice
      ? wrapLine(notice, width - 2)
          .slice(0, 2)
          .map((line) => [' ', ...line])
      : [];
    const asked = this.#asking?.prompt.draw(width);
    const body = this.page.draw({ width, height: height - 1 - (asked?.length ?? said.length + 1) });
    const hints = ACTIONS.flatMap(({ keys: [key = ''], label, plan }) =>
      label && plan(this, this.page.subject) ? [{ key, label }] : [],
    );
    return [header(this.mirror, this.#view, width), ...body, ...(asked ?? [...said, footer(hints, width)])];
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
    this.terminal.redraw(true);
  }

  async #command({ key }: Press): Promise<void> {
    const run = ACTIONS.filter(({ keys }) => keys.includes(key))
      .map(({ plan }) => plan(this, this.page.subject))
      .find(Boolean);
    if (!run) return;
    this.#isActing = true;
    void (async () => run())()
      .catch(this.onError)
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
    { key, isText }: Press,
  ): Promise<void> {
    const { isYesOrNo, isLong } = prompt.question;
    const name = isText ? undefined : key;
    if (name === 'ctrl-e' && isLong) {
      const { text, fault } = await editText(this.terminal, this.env, prompt.text);
      this.#asking = { prompt: new Prompt({ ...prompt.question, text, fault }), answer };
    } else if (isYesOrNo === true || name === 'enter' || name === 'esc') {
      this.#asking = undefined;
      answer(name === 'esc' ? undefined : isYesOrNo ? key.toLowerCase() : prompt.answer);
      await nextTurn();
    } else prompt.press(key, isText);
  }
}
