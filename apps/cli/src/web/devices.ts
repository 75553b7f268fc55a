import { ago } from '@crewline/station';
import { styled, type Table } from '../output/view.ts';
import type { Session } from '../program/session.ts';

export async function list({ bus, output }: Session): Promise<void> {
  const { devices } = await bus.devices({});
  const table: Table = {
    columns: ['ID', 'NAME', 'PERSON', 'SIGNED IN', 'AT'],
    rows: devices.map(({ id, name, person, created, url }) => [styled('cyan', id), name, person, ago(created), url]),
  };
  await output.show({ devices }, () => [devices.length === 0 ? 'No browser is signed in.' : table]);
}

export async function revoke({ bus, output }: Session, id: string): Promise<void> {
  const { device } = await bus.revokeDevice({ id });
  await output.show({ device }, () => [['Signed out ', styled('cyan', device.id), `, ${device.name}.`]]);
}

export async function stop({ bus, output }: Session): Promise<void> {
  const { signedOut } = await bus.stopWeb({});
  await output.show({ signedOut }, () => [
    `Signed out ${signedOut === 1 ? '1 browser' : `${signedOut} browsers`}. To start again, run: crewline web`,
  ]);
}
