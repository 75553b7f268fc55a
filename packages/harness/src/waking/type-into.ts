import { BusError, type Pane } from '@crewline/protocol/wire';
import { isShell } from '../processes/find-harness.ts';
import type { ProcessInfo } from '../processes/process-info.ts';
import { lineageOf } from '../processes/process-table.ts';
import { tmux } from './tmux.ts';

/** A terminal interface takes an Enter that follows text too closely for part of a paste. */
const BEFORE_ENTER_MS = 300;

/** The start of a line is typed first, to see where it lands. It is short enough not to be wrapped. */
const PROBE_LENGTH = 10;
const ECHO_TRIES = 40;
const ECHO_POLL_MS = 50;

/** What stands before the text of a prompt's first line. An indented line without a marker continues a draft. */
const PROMPT_START = /^(?:[\s│┃]*(?:\w*[>❯›→]|\*)\s*)?$/u;
/** Qwen Code draws its cursor on a space of no width. */
const BLANK_OR_BORDER = /^[\s\u200b\u2500-\u259f]*$/u;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Types a line into the harness's pane. `recheck` is asked again before the Enter, which is the key that could do harm. */
export async function typeInto(
  pane: Pane,
  harness: ProcessInfo,
  line: string,
  recheck: () => Promise<unknown>,
): Promise<void> {
  const [pid, isInMode, program = ''] = (
    await tmux(pane, 'display-message', '-p', '#{pane_pid} #{pane_in_mode} #{pane_current_command}')
  ).split(' ');
  const isInside = [...lineageOf(harness.pid)].some((ancestor) => String(ancestor.pid) === pid);
  const refuse = (reason: string, sentence: string): BusError =>
    new BusError('cannot_nudge', sentence, { reason, pane: pane.id });

  // A harness that was started from a pane, as an editor often is, knows that pane and yet does not run in it.
  if (harness.isSuspended || (!isInside && (harness.hasTerminal || isShell(program)))) {
    throw refuse(
      'gone',
      `The pane ${pane.id} is not showing that agent now. Bring it back there, or prompt it yourself.`,
    );
  }
  if (isInMode === '1')
    throw refuse('scrolling', `The pane ${pane.id} is in copy mode, which would take the keys. Leave that first.`);

  if (!(await typeAtEmptyPrompt(pane, line.slice(0, PROBE_LENGTH)))) {
    throw refuse(
      'draft',
      `The pane ${pane.id} is not at an empty prompt, and Enter would submit what is typed there. Send or clear that first.`,
    );
  }
  await tmux(pane, 'send-keys', '-l', '--', line.slice(PROBE_LENGTH));
  await pause(BEFORE_ENTER_MS);
  await recheck();
  await tmux(pane, 'send-keys', 'Enter');
}

/**
 * Types this if the prompt holds nothing else, and otherwise leaves the prompt as it was. An empty prompt shows a hint
 * that looks like a draft, and some harnesses hide the cursor. So the text is typed, and taken back unless it is alone.
 */
async function typeAtEmptyPrompt(pane: Pane, probe: string): Promise<boolean> {
  const linesWithProbe = (screen: string[]): number => screen.filter((line) => line.includes(probe)).length;
  const before = await screenOf(pane);
  const [isShown, x, y] = (await tmux(pane, 'display-message', '-p', '#{cursor_flag} #{cursor_x} #{cursor_y}')).split(
    ' ',
  );
  if (isShown === '1' && !PROMPT_START.test((before[Number(y)] ?? '').slice(0, Number(x)))) return false;

  await tmux(pane, 'send-keys', '-l', '--', probe);
  for (let tries = 0; tries < ECHO_TRIES; tries++) {
    await pause(ECHO_POLL_MS);
    const screen = await screenOf(pane);
    if (linesWithProbe(screen) <= linesWithProbe(before)) continue;
    const row = screen.findLastIndex((line) => line.includes(probe));
    const [start = '', ...rest] = (screen[row] ?? '').split(probe);
    if (PROMPT_START.test(start) && BLANK_OR_BORDER.test(rest.join(probe) + (screen[row + 1] ?? ''))) return true;
    break;
  }
  await tmux(pane, 'send-keys', '-N', String(probe.length), 'BSpace');
  return false;
}

async function screenOf(pane: Pane): Promise<string[]> {
  return (await tmux(pane, 'capture-pane', '-p')).split('\n');
}
