import { BusError, type Output, type ParsedInput } from '@crewline/protocol';
import { planSigningOut } from '../../core/access/devices.ts';
import { requireHuman, requireOperator } from '../../core/access/require-human.ts';
import { planConnections } from '../../core/agents/presence.ts';
import type { Call, Runtime } from '../../core/runtime.ts';

export interface WebDependencies {
  /** The daemon's listener on loopback. `left` is the address that it had before, if that is another. */
  webHost?: {
    serve: (port: number | undefined) => Promise<{ url: string; left: string | undefined }>;
    stop: () => void;
  };
}

export type WebRuntime = Runtime & WebDependencies;

export async function serveWeb(
  runtime: WebRuntime,
  { port }: ParsedInput<'serveWeb'>,
  { caller }: Call,
): Promise<Output<'serveWeb'>> {
  await requireOperator(runtime.view, caller, 'serve the station');
  if (!runtime.webHost) throw new BusError('listen_failed', 'This bus has no daemon that could serve the station.');
  const { url, left } = await runtime.webHost.serve(port);
  // Any program can now listen at the old address, where a browser would hand it the token. So would a phone, through
  // a tunnel that still leads there, and nothing tells which of the links made on this machine were for a tunnel.
  await runtime.write(async (batch) => ({
    changes: await planSigningOut(batch, ({ device }) => left !== undefined && (device.url === left || !device.parent)),
    result: undefined,
  }));
  return { url };
}

export async function stopWeb(runtime: WebRuntime, _input: unknown, { caller }: Call): Promise<Output<'stopWeb'>> {
  const { kind, alias } = await requireHuman(runtime.view, caller, 'sign the browsers out');
  const signedOut = await runtime.write(async (batch) => {
    const devices = await planSigningOut(batch, (record) => record.alias === alias);
    const helpers = await planConnections(batch, alias, { remove: (connection) => connection.kind === 'helper' });
    return {
      changes: [...devices, ...helpers],
      result: devices.filter((each) => 'event' in each && each.event).length,
    };
  });
  runtime.tokens.forget();
  if (kind === 'operator') runtime.webHost?.stop();
  return { signedOut };
}
