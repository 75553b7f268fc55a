import { BusError } from '@crewline/protocol/wire';

const MAX_SHOWN = 80;

export function invalidPattern(text: string, causeAndFix: string): BusError {
  const pattern = (text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text).toWellFormed();
  return new BusError('invalid_pattern', `The pattern ${JSON.stringify(pattern)} ${causeAndFix}`, { pattern });
}
