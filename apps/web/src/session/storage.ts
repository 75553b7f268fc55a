// The token is in the origin's own storage and never in a cookie, which a browser sends to every port of a host.

/** Two buses behind one proxy share an origin. */
const PREFIX = `crewline${location.pathname} `;

export function readStored(name: string): string | undefined {
  return localStorage.getItem(PREFIX + name) ?? undefined;
}

/** Throws if the browser has no room. */
export function store(name: string, value: string | undefined): void {
  if (value === undefined) localStorage.removeItem(PREFIX + name);
  else localStorage.setItem(PREFIX + name, value);
}

export function forgetEverything(): void {
  for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) localStorage.removeItem(key);
}

export function randomHex(bytes: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );
}
