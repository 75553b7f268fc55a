import { createHash } from 'node:crypto';
import { addressOf, type NotificationTarget } from '@crewline/home';

export type Destination = NotificationTarget & {
  /** Names its state files. It stays the same when the entries are reordered. */
  id: string;
  /** Names it to the person, without the secret part of its URL or command. */
  label: string;
};

export function destinationOf(target: NotificationTarget): Destination {
  const place = 'url' in target ? new URL(target.url).host : 'a command';
  return { ...target, id: digestOf(addressOf(target)), label: `${target.name} (${place})` };
}

export function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}
