import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { render, type Instance, type Key } from 'ink';
import { renderLine } from '../../output/render-plain.ts';
import type { Environment } from '../../program/session.ts';
import { BUCKET_MS } from '../data/traffic.ts';
import type { Size } from '../draw/panel.ts';
import { fit } from '../draw/text.ts';
import { KeyReader, type Press } from '../input/keys.ts';
import type { Line } from '../screens/listing.ts';
import { Screen } from './screen.tsx';

/** The alternate screen, without wrapping or a cursor, and with pastes marked. */
const ENTER = '\x1b[?1049h\x1b[?7l\x1b[?25l\x1b[?2004h\x1b[2J\x1b[H';
const LEAVE = '\x1b[?2004l\x1b[?7h\x1b[?1049l\x1b[?25h';

/** A frame for new data waits this many times as long as the last took, which leaves time for keys in a flood. */
const REST_FACTOR = 2;
/** Ages and activities move on without any event. */
const TICK_MS = 6 * BUCKET_MS;

interface Application {
  draw: (size: Size) => Line[];
  onDrawn: () => void;
  press: (presses: Press[]) => void;
  onTick: () => void;
}

/** Owns the terminal while the station is open, and gives it back as it was, however that ends. */
export class Terminal {
  isLent = false;
  readonly #colour: boolean;
  readonly #keys = new KeyReader();
  #application: Application | undefined;
  #ink: Instance | undefined;
  /** A new one paints every row. */
  #screen = 0;
  #frame: NodeJS.Timeout | undefined;
  #ticks: NodeJS.Timeout | undefined;
  #restsUntil = 0;

  constructor(colour: boolean) {
    this.#colour = colour;
  }

  get size(): Size {
    return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  }

  open(application: Application): void {
    this.#application = application;
    this.#ticks = setInterval(application.onTick, TICK_MS);
    process.on('exit', this.#leave);
    process.stdout.on('resize', this.#resize);
    this.#enter();
  }

  close(): void {
    this.#leave();
    clearInterval(this.#ticks);
    this.#application = undefined;
  }

  redraw(isForKey = false): void {
    if (isForKey) clearTimeout(this.#frame);
    else if (this.#frame) return;
    this.#frame = setTimeout(() => this.#draw(), isForKey ? 0 : Math.max(0, this.#restsUntil - performance.now()));
  }

  /** Gives the terminal to another program until it ends. Gives its exit code. */
  async lend([program = '', ...args]: readonly string[], env: Environment): Promise<unknown> {
    this.#leave();
    this.isLent = true;
    try {
      return ((await once(spawn(program, args, { env, stdio: 'inherit' }), 'exit')) as unknown[])[0];
    } finally {
      this.isLent = false;
      this.#enter();
    }
  }

  #enter(): void {
    if (!this.#application) return;
    process.stdout.write(ENTER);
    const options = { patchConsole: false, exitOnCtrlC: false };
    this.#ink = render(<Screen lines={[]} onInput={this.#onInput} />, options);
    this.#draw();
  }

  readonly #leave = (): void => {
    const ink = this.#ink;
    if (!ink) return;
    this.#ink = undefined;
    try {
      ink.rerender(null);
      ink.unmount();
      process.stdin.setRawMode(false);
      fs.writeSync(process.stdout.fd, LEAVE);
    } catch {
      // The terminal itself has gone.
    }
  };

  readonly #resize = (): void => {
    this.#screen++;
    this.redraw(true);
  };

  readonly #onInput = (input: string, key: Key): void => this.#application?.press(this.#keys.read(input, key));

  #draw(): void {
    clearTimeout(this.#frame);
    this.#frame = undefined;
    if (!this.#ink || !this.#application) return;
    const start = performance.now();
    const { size } = this;
    const lines = this.#application.draw(size).map((line) => renderLine(fit(line, size.width), this.#colour));
    this.#ink.rerender(<Screen key={this.#screen} lines={lines} onInput={this.#onInput} />);
    this.#restsUntil = performance.now() + (performance.now() - start) * REST_FACTOR;
    this.#application.onDrawn();
  }
}
