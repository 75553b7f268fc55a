const IN_THE_ORIGINAL = new Map([
  ['manual', 'manuell'],
  ['own-module', 'eigenes-modul'],
  ['own-module-confirmed', 'eigenes-modul-bestaetigt'],
  ['discovery-confirmed', 'discovery-bestaetigt'],
  ['foreign-provider', 'fremdanbieter'],
  ['foreign-provider-confirmed', 'fremdanbieter-bestaetigt'],
  ['none', 'keine'],
]);

// Any other origin is the same in both.

export function toOriginalOrigin(origin: string): string {
  return IN_THE_ORIGINAL.get(origin) ?? origin;
}

export function fromOriginalOrigin(herkunft: string): string {
  return [...IN_THE_ORIGINAL].find(([, original]) => original === herkunft)?.[0] ?? herkunft;
}
