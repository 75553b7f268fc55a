// The two processes that can answer hooks: a conversation's MCP server, or else one that its first hook has started.
import { processWithKey, type HarnessAdapter, type ProcessInfo } from '@crewline/harness';
import type { Host } from '../host.ts';
import { untilSignalled } from '../waking/attend.ts';
import type { Watch } from '../waking/sentinel.ts';
import { HookServer } from './hook-server.ts';

/** A harness kills a server that has not ended soon after it was told to. */
const HAND_OVER_MS = 300;

export async function runSentinel(adapter: HarnessAdapter, [given = '']: string[], host: Host): Promise<void> {
  const watch = JSON.parse(given) as Watch;
  const harness = processWithKey(watch.process);
  if (!harness) return;
  const server = new HookServer(adapter, harness, host, 'own');
  untilSignalled().addEventListener('abort', () => server.sentinels.stop());
  server.adopt({ env: host.env, harness, watch });
  await server.sentinels.ended();
  await server.close();
}

/** Gives what to call before the MCP server exits. A conversation that outlives its server keeps its sentinel. */
export function serveHooks(adapter: HarnessAdapter, harness: ProcessInfo, host: Host): () => Promise<void> {
  const server = new HookServer(adapter, harness, host, 'mcp');
  return async () => {
    await server.close();
    if (processWithKey(harness.key)) server.sentinels.detach();
    else server.sentinels.stop();
    await Promise.race([server.sentinels.ended(), new Promise((resolve) => setTimeout(resolve, HAND_OVER_MS))]);
  };
}
