import { runProcess, type Ending, type Launch, type Run, type TurnReport } from '@crewline/harness/launch';
import { writeAtomically, type Environment } from '@crewline/home';
import { endsOf, sizeOf, trimLog } from './logs.ts';

/** A harness that hangs must not take the night. Its conversation is resumed, as after a crash. */
const MAX_TURN_MS = 2 * 60 * 60_000;

interface Turn {
  cwd: string;
  env: Environment;
  log: string;
  /** Waits until the turn may start, and gives how to let the next one. */
  admit: (signal: AbortSignal) => Promise<() => void>;
  launch: () => Promise<Launch>;
  /** Called however the turn has ended. */
  onReport: (report: TurnReport, ending: Ending) => Promise<void>;
}

export function writeFilesOf({ files }: Launch): void {
  for (const [file, content] of Object.entries(files)) writeAtomically(file, content);
}

/** One run of a harness, from waiting for its turn to reading what it printed. */
export function headlessTurn({ cwd, env, log, admit, launch, onReport }: Turn): Run {
  const stopper = new AbortController();
  let running: Run | undefined;

  async function take(): Promise<Ending> {
    const release = await admit(stopper.signal);
    try {
      const launched = await launch();
      stopper.signal.throwIfAborted();
      writeFilesOf(launched);
      const logged = sizeOf(log);
      running = runProcess({ command: launched.command, env: { ...env, ...launched.env }, cwd, log }, launched.input);
      const timer = setTimeout(() => void running?.stop(), MAX_TURN_MS);
      const ending = await running.ended;
      clearTimeout(timer);
      await onReport(launched.readTurn?.(endsOf(log, logged)) ?? {}, ending);
      trimLog(log);
      return ending;
    } finally {
      release();
    }
  }
  const ended = take();
  return {
    ended,
    async stop() {
      stopper.abort();
      await Promise.allSettled([running?.stop(), ended]);
    },
  };
}
