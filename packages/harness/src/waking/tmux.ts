import type { Environment } from '@crewline/home';
import { BusError, type Pane } from '@crewline/protocol/wire';
import { runProgram } from '../processes/run-program.ts';

const UNREAD_OPTION = '@crewline_unread';

/** Empty while no pane of the window has a count, so it can stay in the window's format. */
const BADGE_FORMAT = `#{P:#{?${UNREAD_OPTION}, [#{${UNREAD_OPTION}} unread],}}`;

export function paneOf({ TMUX = '', TMUX_PANE = '' }: Environment): Pane | undefined {
  const socket = TMUX.replace(/,[^,]*,[^,]*$/, '');
  return socket !== '' && /^%\d+$/.test(TMUX_PANE) ? { socket, id: TMUX_PANE } : undefined;
}

export async function tmux({ socket, id }: Pane, command: string, ...args: string[]): Promise<string> {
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
