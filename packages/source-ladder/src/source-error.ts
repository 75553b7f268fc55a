export type SourceErrorCode = 'invalid_role' | 'invalid_source' | 'invalid_config' | 'file_unwritable';

/** Not finding a source is a result. This is for a call that cannot be answered or carried out. */
export class SourceError extends Error {
  override readonly name = 'SourceError';
  readonly code: SourceErrorCode;

  constructor(code: SourceErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

const LONGEST_ROLE = 200;

export function checkRole(role: string): void {
  if (/^\S(.*\S)?$/.test(role) && role.length <= LONGEST_ROLE && !/\p{Cc}/u.test(role)) return;
  const rule = `one line of 1 to ${LONGEST_ROLE} characters, without spaces around it`;
  throw new SourceError('invalid_role', `A role is ${rule}. Give a name such as decisions.ledger.`);
}
