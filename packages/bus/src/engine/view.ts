import type { AgentRecord, StoreReader } from '@crewline/store';

/** The state that a rule looks at: what is committed, or in a batch that and the plans accepted so far. */
export interface View {
  agent(alias: string): Promise<AgentRecord | undefined>;
  read<T>(query: (store: StoreReader) => Promise<T>): Promise<T>;
}

export function committedView(store: StoreReader): View {
  return {
    agent: async (alias) => (await store.findAgents([alias]))[0],
    read: (query) => query(store),
  };
}
