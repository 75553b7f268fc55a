import { inert } from '@crewline/helpers';
import { isEvent, type Device } from '@crewline/protocol/wire';
import type { ReactNode } from 'react';
import { useStation, watch } from '../shell/station.ts';
import { ActionButton } from '../ui/action.tsx';
import { Ago, Badge } from '../ui/labels.tsx';
import { Pending, Screen } from '../ui/screen.tsx';
import { forgetEverything } from './storage.ts';

export function DevicesScreen(): ReactNode {
  const station = useStation();
  const { bus, mirror } = station;
  const loaded = watch(
    station,
    'devices',
    () => bus.devices({}),
    (entry) => isEvent(entry, 'device'),
  );
  async function signOut({ id, name, isCaller }: Device): Promise<string> {
    await bus.revokeDevice({ id });
    if (isCaller) forgetEverything();
    return `Signed out ${inert(name)}.`;
  }
  return (
    <Screen title="Devices">
      <p className="dim">
        You are {mirror.viewer}. To add a phone, run <code>crewline web pair</code> on your computer.
      </p>
      {!loaded?.value && <Pending loaded={loaded} />}
      {loaded?.value?.devices.map((device) => (
        <article key={device.id} className="card">
          <div className="card-head">
            <h2>
              {inert(device.name)} {device.isCaller && <Badge tone="good">this one</Badge>}
            </h2>
            <Ago time={device.created} />
          </div>
          <p className="dim">
            {device.person}, at {device.url}
          </p>
          <div className="row">
            <ActionButton tone="danger" question={`Sign out ${inert(device.name)}?`} run={() => signOut(device)}>
              Sign out
            </ActionButton>
          </div>
        </article>
      ))}
    </Screen>
  );
}
