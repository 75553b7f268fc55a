import type { SeenHandle } from '@crewline/protocol';
import type { Change } from '@crewline/store';
import type { Runtime } from '../../core/runtime.ts';
import { isOfThisSite } from '../feature.ts';

export interface AmqDependencies {
  /** Runs the bridges to the AMQ roots on this daemon's machine. */
  amqHost: {
    /** Refuses a folder that is not a root. */
    inspect: (root: string) => { root: string; origins: string[]; handles: SeenHandle[]; warnings: string[] };
    /** Starts its bridge anew, and resolves once the root has its mailboxes. */
    serve: (root: string) => Promise<void>;
    leave: (root: string) => Promise<void>;
  };
}

export type AmqRuntime = Runtime & AmqDependencies;

export async function startBridges(runtime: AmqRuntime): Promise<void> {
  const { site, amqHost } = runtime;
  const own = await runtime.write(async (batch) => {
    const links = (await batch.read((store) => store.listLinks())).filter((link) => isOfThisSite(runtime, link));
    const changes = links
      .filter((link) => link.site !== site)
      .map((link): Change => ({ type: 'put-link', link: { ...link, site }, event: undefined }));
    return { changes, result: links };
  });
  for (const { root } of own) void amqHost.serve(root);
}
