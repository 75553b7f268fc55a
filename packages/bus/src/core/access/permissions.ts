import { ACCESS_LEVELS, BusError, routes, type OperationName, type TokenKind } from '@crewline/protocol';

/** Checks a kind of token against the operation's `access`. Its rule then checks whose agent, task or project it is. */
export function checkPermission(kind: TokenKind, name: OperationName): void {
  const { access } = routes[name];
  if (ACCESS_LEVELS.indexOf(kind) >= ACCESS_LEVELS.indexOf(access)) return;
  if (kind === 'sender')
    throw new BusError('beyond_token', "A sender's token only sends mail and creates pool tasks. Use another token.");
  const who = access === 'person' ? 'a person' : 'the operator';
  throw new BusError('operator_only', `Only ${who} can do that (${name}). Ask them.`);
}
