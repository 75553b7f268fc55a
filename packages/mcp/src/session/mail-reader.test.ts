import { expect, test } from 'vitest';
import { MailReader } from './mail-reader.ts';

const hi = {
  ...{ id: 'm1', shortId: 'm1', thread: 't', from: 'ada', to: ['bo'], subject: '', body: 'hi', priority: 'normal' },
  ...{ created: '2026-01-01T00:00:00Z', kind: null, labels: [], refs: [], context: null, delivery: { unread: true } },
};

async function* listed() {
  yield hi;
}

test('a call that listed a message before another call marked it does not show it again', async () => {
  const marks = [];
  const reader = new MailReader({ markRead: async ({ ids }) => marks.push(...ids) }, expect.unreachable);
  let arrive;
  const slow = reader.during(
    new Promise((resolve) => (arrive = resolve)).then(() => reader.layOut(listed(), new Map())),
  );

  const { shown } = await reader.during(reader.layOut(listed(), new Map()));
  reader.record(shown, Promise.resolve(true), {});
  await reader.settled();
  expect(marks).toEqual(['m1']);

  arrive();
  expect((await slow).shown).toEqual([]);
});
