import { BusError, type Bus, type Output } from '@crewline/protocol/wire';

/** An older daemon answers without `needs`, which must not be taken to mean that nothing needs the person. */
export async function overviewOf(bus: Bus): Promise<Output<'overview'>> {
  const overview = await bus.overview({});
  if (Object.hasOwn(overview, 'needs')) return overview;
  throw new BusError('daemon_outdated', 'The daemon is too old to say what needs you. Upgrade it.');
}
