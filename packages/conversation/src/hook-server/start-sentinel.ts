import type { ProcessInfo } from '@crewline/harness';
import type { Pane } from '@crewline/protocol/wire';
import { detach } from '../hooks/detach.ts';
import type { Hook } from '../hooks/read-hook.ts';
import { introduce } from './introduce.ts';

/** In the process that answers the harness's hooks. Where there is none, this starts one. */
export async function startSentinel(
  { adapter, event, host, cwd }: Hook,
  harness: ProcessInfo,
  alias: string,
  pane: Pane | undefined,
): Promise<void> {
  const { conversation, transcript } = event;
  const watch = { alias, conversation, transcript, process: harness.key, cwd, pane };
  if (host.served) host.served.watch(watch);
  else if (!(await introduce(host, { env: host.env, harness, watch }))) detach(adapter, '--sentinel', watch, host);
}
