import { expect, test } from 'vitest';
import { parseRemoteUrl } from './remote-url.ts';

test('the host is what follows the last @, and a long run of them is no remote', () => {
  expect(parseRemoteUrl('https://me@home:pw@example.test/a/shop.git')?.key).toBe('example.test/a/shop');
  expect(parseRemoteUrl('git@example.test:a@b/shop')?.key).toBe('example.test/a@b/shop');
  // Trying every split of these would take hours.
  for (const start of ['', 'https://']) expect(parseRemoteUrl(start + '@['.repeat(1_000_000))).toBeUndefined();
});
