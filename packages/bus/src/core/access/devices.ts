// A device is a browser that has signed in. Its token, and the code of the link before it, are issued tokens with less reach.
import { randomBytes } from 'node:crypto';
import { BusError, LIMITS, SIGN_IN_ADDRESS, type Device, type Output, type ParsedInput } from '@crewline/protocol';
import type { Change, IssuedTokenRecord } from '@crewline/store';
import type { Caller } from '../../engine/caller.ts';
import { toTime } from '../../engine/clock.ts';
import { once } from '../../engine/once.ts';
import type { View } from '../../engine/view.ts';
import { recognise, type Human } from '../agents/actor.ts';
import type { Call, Runtime } from '../runtime.ts';
import { asHuman, refuseConversation, requireHuman } from './require-human.ts';
import { hasExpired, hashToken, newSecret, unknownToken } from './token-cache.ts';

type DeviceRecord = IssuedTokenRecord & Required<Pick<IssuedTokenRecord, 'device'>>;

/** Links that have not been used are among them. */
export async function listDeviceRecords(view: View): Promise<DeviceRecord[]> {
  const issued = await view.read((store) => store.listIssuedTokens());
  return issued.filter((token): token is DeviceRecord => token.device !== undefined);
}

function toDevice({ id, alias, createdAt, device }: DeviceRecord, { grant }: Caller): Device {
  const { name = '', url } = device;
  return { id, name, person: alias, url, created: toTime(createdAt), isCaller: grant?.id === id };
}

export async function planSigningOut(view: View, isMeant: (record: DeviceRecord) => boolean): Promise<Change[]> {
  return (await listDeviceRecords(view)).filter(isMeant).map(({ id, alias, hash, device }) => ({
    type: 'remove-token',
    hash,
    event: device.name === undefined ? undefined : { type: 'device.revoked', device: id, person: alias },
  }));
}

export function createSignInLink(
  runtime: Runtime,
  { url: typed, ancestors }: ParsedInput<'createSignInLink'>,
  { caller }: Call,
): Promise<Output<'createSignInLink'>> {
  const { origin, pathname } = new URL(typed);
  const url = `${origin}${pathname.replace(/\/*$/, '/')}`;
  const code = newSecret();
  return runtime.write(async (batch) => {
    const person = await requireHuman(batch, caller, 'sign a browser in');
    const agents = await batch.read((store) => store.listAgents({ includeDeparted: false }));
    refuseConversation(caller, ancestors, agents, 'sign a browser in');
    const expiresAt = Math.min(batch.now + LIMITS.signInLinkMs, caller.grant?.expiresAt ?? Infinity);
    const link: DeviceRecord = {
      hash: hashToken(code),
      id: randomBytes(6).toString('hex'),
      kind: person.kind,
      alias: person.alias,
      projects: [...(person.allowedProjects ?? [])],
      createdAt: batch.now,
      expiresAt,
      device: { url, parent: caller.grant?.id },
    };
    const expired = await planSigningOut(batch, (record) => hasExpired(record, batch.now));
    return {
      changes: [...expired, { type: 'add-token', token: link }],
      result: { url: `${url}${SIGN_IN_ADDRESS}${code}`, expires: toTime(expiresAt) },
    };
  });
}

export async function signIn(
  runtime: Runtime,
  { token, name, replaces }: ParsedInput<'signIn'>,
  { caller }: Call,
): Promise<Output<'signIn'>> {
  if (!caller.grant?.device) throw new BusError('token_required', 'This takes the code of a link. Run: crewline web');
  const { hash: linkHash } = caller.grant;
  const hash = hashToken(token);
  const signedIn = await runtime.write(async (batch) => {
    const issued = await batch.read((store) => store.listIssuedTokens());
    // The cache may still know a link that another browser has just used.
    const link = (await listDeviceRecords(batch)).find((record) => record.hash === linkHash);
    if (!link) throw unknownToken();
    if (await batch.read((store) => store.findToken(hash)))
      throw new BusError('invalid_input', 'That token is in use. Make a new one.', { field: 'token' });

    const expiresAt = issued.find(({ id }) => id === link.device.parent)?.expiresAt ?? null;
    const record = { ...link, hash, createdAt: batch.now, expiresAt, device: { ...link.device, name } };
    const ended = [linkHash, replaces && hashToken(replaces)];
    const event = { type: 'device.signed_in', device: link.id, person: link.alias } as const;
    return {
      changes: [
        ...(await planSigningOut(batch, (each) => ended.includes(each.hash))),
        { type: 'add-token', token: record, event },
      ],
      result: { device: toDevice(record, caller) },
    };
  });
  runtime.tokens.forget();
  return signedIn;
}

async function devicesFor(view: View, person: Human): Promise<DeviceRecord[]> {
  return (await listDeviceRecords(view))
    .filter((record) => record.device.name !== undefined && !hasExpired(record, view.now))
    .filter(({ alias }) => person.kind === 'operator' || alias === person.alias)
    .sort((a, b) => a.createdAt - b.createdAt);
}

export async function devices(
  { view }: Runtime,
  { mine }: ParsedInput<'devices'>,
  { caller }: Call,
): Promise<Output<'devices'>> {
  // The notifier asks this, which is no sign of life.
  const person = asHuman(await recognise(view, caller), 'list the devices');
  const listed = (await devicesFor(view, person)).filter(({ alias }) => !mine || alias === person.alias);
  return { devices: listed.map((record) => toDevice(record, caller)) };
}

export async function revokeDevice(
  runtime: Runtime,
  { id }: ParsedInput<'revokeDevice'>,
  { caller, key }: Call,
): Promise<Output<'revokeDevice'>> {
  const device = await runtime.write(async (batch) => {
    const person = await requireHuman(batch, caller, 'sign a browser out');
    return once<Device>(batch, {
      caller: person.alias,
      key,
      request: ['revokeDevice', id],
      async decide() {
        const record = (await devicesFor(batch, person)).find((each) => each.id === id);
        if (!record)
          throw new BusError('unknown_device', 'No device has that id, or it is signed out. See: crewline web list');
        return { changes: await planSigningOut(batch, (each) => each.id === id), result: toDevice(record, caller) };
      },
      outcomeOf: (result) => JSON.stringify(result),
      recall: async (outcome) => JSON.parse(outcome) as Device,
    });
  });
  runtime.tokens.forget();
  return { device };
}
