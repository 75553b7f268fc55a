import { expect, test } from 'vitest';
import { refusal, testBus } from './test-bus.ts';

async function crew() {
  const world = await testBus({
    ada: { role: 'dev' },
    bo: { label: 'api', role: 'reviewer' },
    cy: { label: 'web', role: 'reviewer' },
    di: { label: 'web' },
    gus: { role: 'reviewer' },
    lu: { project: 'blog', label: 'posts', role: 'writer' },
  });
  await world.as('gus').leave();
  return world;
}

test.each([
  ['lu', ['lu']],
  ['gus', ['gus']],
  ['user', ['user']],
  ['api', ['bo']],
  ['blog:posts', ['lu']],
  ['@all', ['bo', 'cy', 'di']],
  ['@reviewer', ['bo', 'cy']],
  ['blog:@all', ['lu']],
  ['blog:@writer', ['lu']],
])('%s reaches %j', async (target, aliases) => {
  const { ada } = await crew();
  expect(await ada.resolve({ target })).toEqual({ aliases });
});

test.each([
  ['web', 'ambiguous_target', ['cy', 'di']],
  ['posts', 'other_project', ['blog:posts']],
  ['boo', 'unknown_target', ['bo']],
  ['ob', 'unknown_target', ['bo']],
  ['POSTS', 'unknown_target', ['blog:posts']],
  ['apii', 'unknown_target', ['api']],
  ['shop:gus', 'unknown_target', ['gus']],
  ['reviewer', 'unknown_target', ['@reviewer']],
  ['crewline', 'unknown_target', []],
  ['@dev', 'empty_group', []],
  ['@reveiwer', 'empty_group', ['@reviewer']],
  ['@writer', 'empty_group', ['blog:@writer']],
  ['blgo:@all', 'empty_group', ['blog:@all', 'shop:@all']],
])('%s fails as %s with %j', async (target, code, candidates) => {
  const { ada } = await crew();
  expect(await refusal(ada.resolve({ target }))).toMatchObject({ code, details: { candidates } });
});

test('a sender who has not joined reaches exact aliases only', async () => {
  const { as } = await crew();
  expect(await as('ci').resolve({ target: 'bo' })).toEqual({ aliases: ['bo'] });
  for (const target of ['api', 'shop:api', '@all', 'shop:@all']) {
    expect((await refusal(as('ci').resolve({ target, project: 'shop' }))).code).toBe('unknown_target');
  }
});

test("the operator's labels and groups are those of the folder's project, or of the one named", async () => {
  const { as, user } = await crew();
  expect(await as({ project: { key: '/blog', name: 'blog' } }).resolve({ target: '@all' })).toEqual({
    aliases: ['lu'],
  });
  expect(await user.resolve({ target: 'api', project: 'shop' })).toEqual({ aliases: ['bo'] });
  expect((await refusal(user.resolve({ target: 'api' }))).code).toBe('other_project');
  expect(await refusal(user.resolve({ target: 'api', project: 'shopp' }))).toMatchObject({
    code: 'unknown_project',
    details: { candidates: ['shop'] },
  });
});

test('a thousand recipients are served, and one more is refused', async () => {
  const { user, as } = await testBus(Object.fromEntries(Array.from({ length: 1001 }, (_, index) => [`a${index}`, {}])));
  expect((await as('a0').send({ to: ['@all'], body: 'hi' })).deliveries).toHaveLength(1000);
  expect((await refusal(user.send({ to: ['shop:@all'], body: 'hi' }))).code).toBe('too_many_recipients');
});
