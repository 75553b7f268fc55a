import type { ProjectIdentity } from '@crewline/protocol/wire';

// A host holds no @, or a long run of them would be tried in every way.
const URL_FORM = /^[a-z][a-z0-9+.-]*:\/\/(?:[^/]*@)?(\[[^\]@]+\]|[^/:@]+)(?::\d*)?\/(.*)$/is;
const SCP_FORM = /^(?:[^/]*@)?([^/:@]+):(?!\/\/)(.+)$/s;

/**
 * One key for every spelling of a remote: without its scheme, credentials, port, `.git` or letter case, which all
 * differ between one person's clone and another's. Undefined for a local path.
 */
export function parseRemoteUrl(url: string): ProjectIdentity | undefined {
  if (/^file:/i.test(url)) return undefined;
  const [, host, location] = URL_FORM.exec(url) ?? SCP_FORM.exec(url) ?? [];
  if (host === undefined || location === undefined) return undefined;

  const segments = location
    .replace(/[?#].*/, '')
    .split('/')
    .filter((segment) => segment !== '' && segment !== '.git');
  const name = segments.pop()?.replace(/\.git$/i, '') ?? host;
  return { key: [host, ...segments, name].join('/').toLowerCase(), name };
}
