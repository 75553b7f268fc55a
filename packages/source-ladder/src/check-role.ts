import { SourceError } from './source-error.ts';

const LONGEST_ROLE = 200;

export function checkRole(role: string): void {
  if (/^\S(.*\S)?$/.test(role) && role.length <= LONGEST_ROLE && !/\p{Cc}/u.test(role)) return;
  const rule = `one line of 1 to ${LONGEST_ROLE} characters, without spaces around it`;
  throw new SourceError('invalid_role', `A role is ${rule}. Give a name such as decisions.ledger.`);
}
