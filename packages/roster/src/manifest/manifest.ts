/** The `crewline:` block: how a member runs. `prompt` is a normalised path inside the capsule. */
export type RunBlock = ({ command: string[] } | { harness: string; prompt: string; args: string[] }) & {
  sources: string[];
};

/** What Crewline reads of a capsule's `murmur.yaml`. */
export interface Manifest {
  name: string;
  version: string;
  servesPeers: boolean;
  requiresAuthentication: boolean;
  taskAcceptance: 'none' | 'single' | 'queue';
  queueDepth: number;
  crewline?: RunBlock;
}

export class ManifestError extends Error {
  override readonly name = 'ManifestError';
}

/** The running task and those that wait behind it. */
export function tasksHeldAtOnce({
  taskAcceptance,
  queueDepth,
}: Pick<Manifest, 'taskAcceptance' | 'queueDepth'>): number {
  switch (taskAcceptance) {
    case 'none':
      return 0;
    case 'single':
      return 1;
    case 'queue':
      // Every task passes through the queue, so one with no room takes none.
      return queueDepth === 0 ? 0 : queueDepth + 1;
  }
}
