import type { AgentRecord, StoreReader } from '@crewline/store';
import type { Clock } from './clock.ts';
import type { Hooks } from './hooks.ts';

/** The state that a rule looks at: what is committed, or in a batch that and the plans accepted so far. */
export interface View {
  readonly now: number;
  /** Told of each call by an agent that is away. */
  readonly onCall: (alias: string) => void;
  /** The hooks of each feature. */
  readonly hooks: readonly Hooks[];
  agent(alias: string): Promise<AgentRecord | undefined>;
  read<T>(query: (store: StoreReader) => Promise<T>): Promise<T>;
}

export function committedView(
  store: StoreReader,
  clock: Clock,
  { onCall, hooks }: Pick<View, 'onCall' | 'hooks'>,
): View {
  return {
    onCall,
    hooks,
    get now() {
      return clock.now();
    },
    agent: async (alias) => (await store.findAgents([alias]))[0],
    read: (query) => query(store),
  };
}

/** For describing many things at one moment, where the same few agents come up again and again. */
export function rememberingAgents(view: View): View {
  const agents = new Map<string, ReturnType<View['agent']>>();
  return {
    now: view.now,
    onCall: view.onCall,
    hooks: view.hooks,
    read: (query) => view.read(query),
    agent(alias) {
      const agent = agents.get(alias) ?? view.agent(alias);
      agents.set(alias, agent);
      return agent;
    },
  };
}
