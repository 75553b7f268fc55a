import path from 'node:path';
import { BusError, quote, type SeenHandle } from '@crewline/protocol/wire';
import { MailRoot } from '../root/layout.ts';

/** What the bus must know of a root to link it. */
export function inspectRoot(given: string): {
  root: string;
  origins: string[];
  handles: SeenHandle[];
  warnings: string[];
} {
  if (!path.isAbsolute(given))
    throw new BusError('invalid_root', `${quote(given)} is a relative path. Give an absolute one.`);
  const root = MailRoot.open(given);
  const sessions = root.sessions().map(({ session }) => session ?? '');
  const ofSessions = `Each of its sessions is a root to link by itself: ${sessions.join(', ')}.`;
  if (!root.exists()) throw new BusError('invalid_root', `${quote(given)} has no mailboxes of its own. ${ofSessions}`);
  const handles = root.mailboxes().handles.map((handle) => root.describe(handle));
  return {
    root: root.files.root,
    origins: root.origins(),
    handles,
    warnings: sessions.length > 0 ? [ofSessions] : [],
  };
}
