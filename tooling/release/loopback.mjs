import { Failure } from './command.mjs';

/**
 * Refuses settings that name any other registry, whether for all packages or for a scope. A name such as `localhost`
 * is refused too, since it can resolve to anything.
 * @param {Record<string, unknown>} settings npm's settings, or a manifest's `publishConfig`.
 */
export function requireLoopback(settings) {
  for (const [key, value] of Object.entries(settings)) {
    if (!/(^|:)registry$/.test(key)) continue;
    const host = URL.parse(String(value))?.hostname ?? '';
    if (/^(127(\.\d+){3}|\[::1\])$/.test(host)) continue;
    throw new Failure(
      `Nothing was published: the setting "${key}" names ${host || 'no host'}, which is not a loopback address. ` +
        'Only the release workflow publishes elsewhere. See docs/releasing.md.',
    );
  }
}
