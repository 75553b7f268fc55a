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

/** Hosts whose SSH and HTTPS addresses of one repository differ. Each entry rewrites a key to the usual one. */
const OTHER_FORMS: [RegExp, string][] = [
  [/^(?:ssh|altssh|www)\.(github\.com|gitlab\.com|bitbucket\.org)\//, '$1/'],
  [/^hf\.co\//, 'huggingface.co/'],
  // Azure DevOps, and its older addresses. It leaves out a project that has the name of its repository.
  [/^(?:ssh\.dev\.azure|vs-ssh\.visualstudio)\.com\/v3\/([^/]+\/[^/]+)\//, 'dev.azure.com/$1/_git/'],
  [/^([^./]+)\.visualstudio\.com\/(?:defaultcollection\/)?/, 'dev.azure.com/$1/'],
  [/^(dev\.azure\.com\/[^/]+)\/_git\/([^/]+)$/, '$1/$2/_git/$2'],
  // Bitbucket Data Center serves HTTPS under /scm, on a host of any name.
  [/^([^/]+)\/(?:(?:bitbucket|stash)\/)?scm\/([^/]+\/[^/]+)$/, '$1/$2'],
];

/** The same key for the SSH and the HTTPS address of a repository, on the hosts where those differ. */
export function canonicalKey(key: string): string {
  return OTHER_FORMS.reduce((text, [form, usual]) => text.replace(form, usual), key);
}
