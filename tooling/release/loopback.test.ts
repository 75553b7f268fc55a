import { expect, test } from 'vitest';
import { requireLoopback } from './loopback.mjs';

test.each(['http://127.0.0.1:4873/', 'http://[::1]:4873'])('%s is accepted', (registry) => {
  expect(() => requireLoopback({ registry, 'replace-registry-host': 'never', access: 'public' })).not.toThrow();
});

test.each([
  'https://registry.invalid/',
  'http://127.0.0.1.invalid/',
  'http://127.0.0.1@registry.invalid/',
  'http://localhost:4873/',
  '127.0.0.1',
  '',
])('"%s" is refused, for all packages or for a scope', (registry) => {
  expect(() => requireLoopback({ registry })).toThrow('not a loopback address');
  expect(() => requireLoopback({ registry: 'http://127.0.0.1/', '@crewline:registry': registry })).toThrow(
    '"@crewline:registry"',
  );
});
