import { BusError } from '@crewline/protocol/wire';

const MOST_SHOWN = 80;

export function invalidPattern(text: string, causeAndFix: string): BusError {
  const pattern = (text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text).toWellFormed();
  return new BusError('invalid_pattern', `The pattern ${JSON.stringify(pattern)} ${causeAndFix}`, { pattern });
}
