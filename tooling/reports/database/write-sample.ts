// `npm run reports:database`. It runs under vitest, which loads the private packages' TypeScript.
import fs from 'node:fs';
import { snapshotDatabase, writeBackup } from '@crewline/store';
import { temporaryStore } from '@crewline/store/testing';
import * as prettier from 'prettier';
import { test } from 'vitest';
import { fillPast, fillPresent, fillUnfinished } from './fill-bus.ts';
import { readWhole } from './read-whole.ts';
import { startSampleBus, WRITTEN_AT } from './sample-bus.ts';
import { copyOf, sampleOf } from './samples.ts';
import { LATEST_FORMAT } from './tables.ts';

const WEEK_MS = 7 * 86_400_000;

test(`write the sample of format ${LATEST_FORMAT}`, async () => {
  const { database, answers } = sampleOf(LATEST_FORMAT);
  if (fs.existsSync(database))
    throw new Error(`${database} exists. A released sample is never rewritten: delete it only if it is unreleased.`);

  const { file, open } = temporaryStore();
  let now = WRITTEN_AT - WEEK_MS;
  const store = open();
  const bus = await startSampleBus(store, () => now);
  await fillPast(bus);
  now = WRITTEN_AT;
  await fillPresent(bus);
  await fillUnfinished(store);
  await writeBackup(database, { replace: false }, (draft) => snapshotDatabase(file, draft));

  const read = JSON.stringify(await readWhole(copyOf(database).open()));
  fs.writeFileSync(
    answers,
    await prettier.format(read, { ...(await prettier.resolveConfig(answers)), parser: 'json' }),
  );
});
