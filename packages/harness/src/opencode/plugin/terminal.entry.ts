// Runs in each terminal. The server outlives its terminals and is told nothing of them, so this says what each shows.
import { TERMINAL_RPC, type Terminal } from './opencode-api.ts';

const LOOK_MS = 100;

/** The server may have been restarted, or may have a text for the user. */
const REPEAT_MS = 2000;

/** A server that is starting fails a few calls. */
const MAX_FAILURES = 5;
const TOAST_MS = 15_000;

function setup({ client, data, ui }: Terminal): () => void {
  // Tabs come back when a terminal starts, so a session counts only once the person has had it in view here.
  const viewed = new Set<string>();
  const byFolder = new Map<string, string[]>();
  let failures = 0;
  let told = { what: '', at: 0 };

  async function look(): Promise<void> {
    const { sessionID } = ui.router.current();
    const current = sessionID === undefined ? undefined : data.session.root(sessionID);
    if (current !== undefined) viewed.add(current);
    const tabs = ui.tabs.list().map((tab) => tab.sessionID);
    for (const sessions of byFolder.values()) sessions.length = 0;
    for (const id of viewed) {
      const folder = data.session.get(id)?.location.directory;
      if (id !== current && !tabs.includes(id)) viewed.delete(id);
      else if (folder !== undefined) byFolder.set(folder, [...(byFolder.get(folder) ?? []), id]);
    }

    const what = JSON.stringify([...byFolder]);
    if (what === told.what && Date.now() - told.at < REPEAT_MS) return;
    told = { what, at: Date.now() };
    for (const [directory, sessions] of byFolder) {
      const { notes } = await client
        .rpc(TERMINAL_RPC)
        .show({ pid: process.pid, sessions: [...sessions] }, { location: { directory } });
      failures = 0;
      for (const message of notes) ui.toast.show({ message, variant: 'warning', duration: TOAST_MS });
    }
  }

  function onFailure(error: unknown): void {
    if (++failures !== MAX_FAILURES) return;
    const message = `Crewline cannot reach its plugin in OpenCode's server, so there are no guards and no mail here: ${String(error)}. Run: opencode service stop`;
    ui.toast.show({ message, variant: 'warning', duration: TOAST_MS });
  }

  const timer = setInterval(() => void look().catch(onFailure), LOOK_MS);
  return () => clearInterval(timer);
}

export default { id: 'crewline', setup };
