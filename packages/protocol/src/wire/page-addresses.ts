// The station's views are addressed after the "#", which a browser sends to no server.

/** A link's code follows this. */
export const SIGN_IN_ADDRESS = '#/sign-in/';

export function needAddress(key: string): string {
  return `#/needs/${encodeURIComponent(key)}`;
}
