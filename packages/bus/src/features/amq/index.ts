import type { Feature } from '../feature.ts';
import { startBridges, type AmqRuntime } from './amq-host.ts';
import { crossIn } from './cross-in.ts';
import { exportMail } from './export-mail.ts';
import { admitHandles } from './handles.ts';
import { amqHooks } from './hooks.ts';
import { importMail } from './import-mail.ts';
import { linkWork, reportLink } from './link-work.ts';
import { linkRoot, links, unlinkRoot } from './links.ts';

/** Mail to and from the mailboxes of AMQ. */
export const amqFeature = {
  handlers: { crossIn, exportMail, admitHandles, importMail, linkWork, reportLink, linkRoot, links, unlinkRoot },
  hooks: amqHooks,
  startSiteWork: startBridges,
} satisfies Feature<AmqRuntime>;
