import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import type { Environment } from '@crewline/home';
import { BUCKET_MS } from '@crewline/station';
import { render, type Instance } from 'ink';
import { renderLine } from '../../output/render-plain.ts';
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

/** As the terminal itself would stop it, with any script that wraps the station. */
const WHOLE_JOB = 0;
/** A shell's exit code for a missing program. */
const NOT_FOUND = 127;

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
    process.on('SIGHUP', this.#hangUp);
    process.stdin.on('end', this.#hangUp).on('error', this.#hangUp);
    process.stdout.on('resize', this.#resize).prependListener('error', this.#hangUp);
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

  /** Gives the terminal to another program until it ends. Says how it failed, if it did. */
  async lend([program = '', ...args]: readonly string[], env: Environment): Promise<string | undefined> {
    this.#leave();
    this.isLent = true;
    try {
      const child = spawn(program, args, { env, stdio: 'inherit' });
      await once(child, 'exit');
      if (child.signalCode !== null) return `was ended by ${child.signalCode}`;
      if (child.exitCode === 0) return undefined;
      return child.exitCode === NOT_FOUND ? 'was not found' : `ended with the code ${String(child.exitCode)}`;
    } finally {
      this.isLent = false;
      this.#enter();
    }
  }

  #enter(): void {
    if (!this.#application) return;
    // First, since it is what stops a job that was continued in the background, before that draws over the shell.
    process.stdin.setRawMode(true).setEncoding('utf8').on('data', this.#onInput).resume();
    process.on('SIGTSTP', this.#onStop);
    process.stdout.write(ENTER);
    this.#ink = render(<Screen lines={[]} />, { patchConsole: false, exitOnCtrlC: false });
    this.#draw();
  }

  readonly #leave = (): void => {
    const ink = this.#ink;
    if (!ink) return;
    this.#ink = undefined;
    process.off('SIGTSTP', this.#onStop);
    try {
      ink.rerender(null);
      ink.unmount();
      process.stdin.off('data', this.#onInput).pause().setRawMode(false);
      fs.writeSync(process.stdout.fd, LEAVE);
    } catch {
      // The terminal itself has gone.
    }
  };

  /** It dies of the signal, since Node aborts with a core dump when it exits on a terminal that has been closed. */
  readonly #hangUp = (): void => {
    this.#leave();
    process.off('SIGHUP', this.#hangUp);
    process.kill(process.pid, 'SIGHUP');
  };

  readonly #resize = (): void => {
    this.#screen++;
    this.redraw(true);
  };

  readonly #onInput = (input: string): void => {
    const presses = this.#keys.read(input);
    const others = presses.filter(({ key, kind }) => kind !== 'named' || key !== 'ctrl-z');
    this.#application?.press(others);
    if (others.length < presses.length) this.#suspend(WHOLE_JOB);
  };

  readonly #onStop = (): void => this.#suspend(process.pid);

  /** It goes on when the job is continued, or at once where no shell could continue it. */
  #suspend(pid: number): void {
    this.#leave();
    process.kill(pid, 'SIGTSTP');
    this.#enter();
    // A stopped job is not told that its window has changed.
    process.kill(process.pid, 'SIGWINCH');
  }

  #draw(): void {
    clearTimeout(this.#frame);
    this.#frame = undefined;
    if (!this.#ink || !this.#application) return;
    const start = performance.now();
    const { size } = this;
    const drawn = this.#application.draw(size);
    const lines = Array.from({ length: size.height }, (_, row) =>
      renderLine(fit(drawn[row] ?? [], size.width), this.#colour),
    );
    this.#ink.rerender(<Screen key={this.#screen} lines={lines} />);
    this.#restsUntil = performance.now() + (performance.now() - start) * REST_FACTOR;
    this.#application.onDrawn();
  }
}
