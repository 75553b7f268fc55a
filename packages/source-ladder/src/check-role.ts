import { SourceError } from './source-error.ts';

const MAX_ROLE_LENGTH = 200;

export function checkRole(role: string): void {
  if (/^\S(.*\S)?$/.test(role) && role.length <= MAX_ROLE_LENGTH && !/\p{Cc}/u.test(role)) return;
  const rule = `one line of 1 to ${MAX_ROLE_LENGTH} characters, without spaces around it`;
  throw new SourceError('invalid_role', `A role is ${rule}. Give a name such as decisions.ledger.`);
}
