import type { MessagePort, Worker } from 'node:worker_threads';
import { BusError, toBusError, type ErrorBody, type Output, type VaultPlace } from '@crewline/protocol/wire';
import type { VaultBus } from '@crewline/vault';
import { createBirpc, type BirpcReturn } from 'birpc';

// The line between the daemon and the thread that runs one vault's controller.

export interface VaultOrder {
  name: string;
  place: VaultPlace;
  graceMs: number | undefined;
}

export interface DaemonSide extends Omit<VaultBus, 'serveVault'> {
  /** The first call takes hold of the vault. */
  nextHint: (input: Parameters<VaultBus['serveVault']>[0]) => Promise<IteratorResult<Output<'serveVault'>, unknown>>;
  letGo: () => void;
  report: (error: unknown) => void;
}

export interface ThreadSide {
  /** Resolves when the controller has ended. */
  run: (order: VaultOrder) => Promise<unknown>;
  stop: () => void;
}

interface Packet {
  e?: unknown;
}

/** An error loses its code on the way between threads, so it travels as it would over HTTP. */
export function openLine<Remote extends object, Local extends object>(
  port: MessagePort | Worker,
  local: Local,
): BirpcReturn<Remote, Local> {
  return createBirpc<Remote, Local>(local, {
    post: (packet) => port.postMessage(packet),
    on: (receive) => void port.on('message', receive),
    serialize: (packet: Packet) => (packet.e ? { ...packet, e: toBusError(packet.e).toJSON() } : packet),
    deserialize: (packet: Packet) => (packet.e ? { ...packet, e: BusError.fromJSON(packet.e as ErrorBody) } : packet),
    timeout: -1,
  });
}
