import { BusError } from '@crewline/protocol';

/** Another daemon took this one for dead. A client that gets this connects again, and so takes hold again. */
export function holdLost(): BusError {
  return new BusError('storage_unavailable', 'This daemon was cut off from its database for a while. Connect again.');
}
