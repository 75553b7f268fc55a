import path from 'node:path';
import { outputOf } from './command.mjs';
import { PINNED_PNPM } from './manifests.mjs';

/** The variables that give a scratch home the caller's mirror, proxy and caches, and none of the caller's tokens. */
export function downloadSettings() {
  const { registry, cache } = JSON.parse(outputOf(['npm', 'config', 'list', '--json']));
  const store = outputOf(['npx', '--yes', '--prefer-offline', PINNED_PNPM, 'store', 'path']);
  const network = Object.entries(process.env).filter(([name]) => /_proxy$|^NODE_EXTRA_CA_CERTS$/i.test(name));
  return {
    ...Object.fromEntries(network),
    npm_config_registry: registry,
    npm_config_cache: cache,
    npm_config_store_dir: path.dirname(store),
  };
}
