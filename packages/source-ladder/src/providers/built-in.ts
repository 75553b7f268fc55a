import { bachToolRegistry } from './adapters/bach.ts';
import { policyRegistry } from './adapters/policy-registry.ts';
import type { Provider } from './provider.ts';

const DRIVE = '<HOME>/OneDrive';

/** The roles that source-resolver knows. */
export const BUILT_IN_PROVIDERS: readonly Provider[] = [
  { role: 'policy.registry', id: 'policy-registry', kind: 'adapter', adapter: policyRegistry },
  {
    role: 'decisions.ledger',
    id: '_DECISIONS-chain',
    kind: 'module',
    folder: `${DRIVE}/.TOPICS/_control-center/_DECISIONS`,
    target: 'TO-DECIDE-USER.txt',
    note: 'The decisions that wait for the user.',
  },
  {
    role: 'user.model',
    id: 'tom-lm',
    kind: 'module',
    folder: `${DRIVE}/.TOPICS/_control-center/_TOM-lm`,
    target: 'avatar/START.md',
    note: "That this profile can be reached is no consent to use it. Getting that is the caller's job.",
  },
  { role: 'memory.organic', id: 'gardener', kind: 'command', command: 'gardener', note: 'Ask it through its command.' },
  { role: 'memory.curated', id: 'usmc', kind: 'command', command: 'usmc', note: 'Ask it through its command.' },
  {
    role: 'resources.inventory',
    id: 'sync-inventory',
    kind: 'module',
    folder: `${DRIVE}/.SYNC/_inventory`,
    target: 'inventory.db',
    note: 'A SQLite database of hardware and software.',
  },
  { role: 'resources.bach.tool_registry', id: 'bach', kind: 'adapter', adapter: bachToolRegistry },
];
