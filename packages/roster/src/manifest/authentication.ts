import type { Field } from '../input/field.ts';

const CREDENTIAL_NAME = /^[a-z][a-z0-9_-]{0,31}$/;
const SCOPES = [
  'message/send',
  'message/stream',
  'stream/watch',
  'tasks/get',
  'tasks/cancel',
  'session/stop',
  'resources/files',
];

/** Whether the manifest has a `network.authentication` block. Throws if that block is faulty. */
export function requiresAuthentication(root: Field): boolean {
  const block = root.find('network', 'authentication');
  if (!block) return false;
  block.get('scheme').oneOf(['bearer']);

  const credentials = block.find('credentials');
  if (credentials) for (const name of credentials.keys()) checkCredential(name, credentials.get(name));

  const spawnable = root.find('capabilities', 'spawn', 'allow');
  if (spawnable && spawnable.list().length > 0) throw spawnable.fault('must be empty with network.authentication');
  return true;
}

function checkCredential(name: string, credential: Field): void {
  if (name === 'operator') throw credential.fault('has a name that is reserved');
  if (!CREDENTIAL_NAME.test(name)) {
    throw credential.fault('must be named with 1 to 32 of a-z, 0-9, hyphens and underscores, starting with a letter');
  }
  const seen = new Set<string>();
  for (const field of credential.get('scopes').nonEmptyList('a list of one or more scopes')) {
    const scope = field.oneOf(SCOPES);
    if (seen.has(scope)) throw field.fault(`repeats ${scope}`);
    seen.add(scope);
  }
}
