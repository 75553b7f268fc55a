import { BusError, type Pane } from '@crewline/protocol/wire';
import type { Environment } from '../adapter.ts';
import { isShell } from '../processes/find-harness.ts';
import type { ProcessInfo } from '../processes/process-info.ts';
import { lineageOf } from '../processes/process-table.ts';
import { runProgram } from '../processes/run-program.ts';

const UNREAD_OPTION = '@crewline_unread';

/** Empty while no pane of the window has a count, so it can stay in the window's format. */
const BADGE_FORMAT = `#{P:#{?${UNREAD_OPTION}, [#{${UNREAD_OPTION}} unread],}}`;

/** A terminal interface takes an Enter that follows text too closely for part of a paste. */
const BEFORE_ENTER_MS = 300;

export function paneOf({ TMUX = '', TMUX_PANE = '' }: Environment): Pane | undefined {
  const socket = TMUX.replace(/,[^,]*,[^,]*$/, '');
  return socket !== '' && /^%\d+$/.test(TMUX_PANE) ? { socket, id: TMUX_PANE } : undefined;
}

async function tmux({ socket, id }: Pane, command: string, ...args: string[]): Promise<string> {
  try {
    return (await runProgram(['tmux', '-S', socket, command, '-t', id, ...args])).replace(/\n$/, '');
  } catch (error) {
    throw new BusError('tmux_failed', `${(error as Error).message}. Check that the pane ${id} is still open.`, {
      pane: id,
    });
  }
}

/** Shows the count after the window's name in the status line. Zero takes it away. */
export async function showBadge(pane: Pane, unread: number): Promise<void> {
  await tmux(pane, 'set-option', '-p', ...(unread > 0 ? [UNREAD_OPTION, String(unread)] : ['-u', UNREAD_OPTION]));
  if (unread === 0) return;
  for (const option of ['window-status-format', 'window-status-current-format']) {
    const format = await tmux(pane, 'show-options', '-wAv', option);
    if (!format.includes(UNREAD_OPTION)) await tmux(pane, 'set-option', '-w', option, format + BADGE_FORMAT);
  }
}

/** Brings a pane before the person. From outside its tmux, that takes the terminal: then it gives the command to run. */
export async function showPane(pane: Pane, env: Environment): Promise<string[] | undefined> {
  await tmux(pane, 'select-window');
  await tmux(pane, 'select-pane');
  if (paneOf(env)?.socket !== pane.socket) return ['tmux', '-S', pane.socket, 'attach-session', '-t', pane.id];
  await tmux(pane, 'switch-client');
  return undefined;
}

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

  await tmux(pane, 'send-keys', '-l', line);
  await new Promise((resolve) => setTimeout(resolve, BEFORE_ENTER_MS));
  await recheck();
  await tmux(pane, 'send-keys', 'Enter');
}
