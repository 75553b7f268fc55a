import { inspectRoot, runBridge } from '@crewline/amq-bridge';
import type { startBus } from '@crewline/bus';
import type { Bus } from '@crewline/protocol';
import { locateVault } from '@crewline/vault';
import { runVaultThread } from './run-vault-thread.ts';
import type { Workers } from './workers.ts';

type Hosts = Pick<Parameters<typeof startBus>[0], 'vaultHost' | 'amqHost'>;

/** How the bus has this daemon run a vault's controller, or a link's bridge. */
export function hostsOn(
  workers: Workers,
  bus: () => Bus,
  vaults: { script: string; graceMs: number | undefined },
  onError: (error: unknown) => void,
): Hosts {
  return {
    vaultHost: {
      locate: locateVault,
      serve: (name, place) =>
        void workers.run(`vault ${name}`, (signal) =>
          runVaultThread({ ...vaults, bus: bus(), name, place, signal, onError }),
        ),
    },
    amqHost: {
      inspect: inspectRoot,
      serve: (root) =>
        new Promise((onRound) => {
          void workers
            .run(`link ${root}`, (signal) => runBridge({ bus: bus(), root, signal, onRound, onError }))
            .then(onRound);
        }),
      leave: (root) => workers.stop(`link ${root}`),
    },
  };
}
