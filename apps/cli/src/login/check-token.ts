import { X509Certificate } from 'node:crypto';
import { createClient } from '@crewline/client';
import { BusError, isBusError, quote, type Output } from '@crewline/protocol/wire';
import { readText } from '../input/read-text.ts';

/** Only the certificates, since the file may hold a private key as well. */
export async function readCertificates(file: string): Promise<string> {
  const blocks = (await readText(file)).match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g);
  try {
    if (blocks) return blocks.map((block) => new X509Certificate(block).toString()).join('');
  } catch {
    // Named below.
  }
  throw new BusError('invalid_input', `${quote(file)} holds no sound certificate. Give the CA's, as PEM.`, { file });
}

/** Asks the bus what the token is. Gives the first of `trusted` that vouches for the bus; undefined is the system's. */
export async function checkToken(
  url: string,
  token: string,
  [ca, ...others]: (string | undefined)[],
): Promise<{ own: Output<'ownToken'>; ca: string | undefined }> {
  try {
    return { own: await createClient({ remote: { url, token, ca } }).ownToken({}), ca };
  } catch (error) {
    if (others.length > 0 && isBusError(error) && error.details.cause === 'EUNTRUSTED')
      return checkToken(url, token, others);
    if (isBusError(error, 'invalid_token', 'unknown_token')) {
      const message = `The bus at ${url} does not take this token: it is mistyped, revoked or expired. Copy it again, or ask the operator for a new one.`;
      throw new BusError('invalid_token', message);
    }
    if (!isBusError(error, 'beyond_token')) throw error;
    throw new BusError(
      'beyond_token',
      "A sender's token reads nothing, so it makes no login. Use it with CREWLINE_URL and CREWLINE_TOKEN.",
    );
  }
}
