import { expect, test } from 'vitest';
import { planBlocks } from './views.ts';

test("a plan shows a harness's warning once", () => {
  const member = {
    capsule: 'c',
    version: '1',
    sha256: 'ab',
    files: [],
    run: { harness: 'pi', args: [] },
    warning: 'It asks nothing.',
  };
  const blocks = planBlocks({ members: ['a', 'b'].map((name) => ({ ...member, name })), workFolder: '/shop' });
  expect(blocks.filter((block) => block === member.warning)).toHaveLength(1);
});
