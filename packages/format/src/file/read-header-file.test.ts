import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { MAX_MESSAGE_SIZE, readHeaderFile } from '../index.ts';

const HEADER = { schema: 1, id: 'n7', from: 'kit', to: ['max'], thread: 'deploy', created: '2027-01-31T09:30:00Z' };

const folder = mkdtempSync(join(tmpdir(), 'format-'));
afterAll(() => {
  rmSync(folder, { recursive: true });
});

function save(header: object, ending = '\n---\n'): string {
  const path = join(folder, 'message.md');
  writeFileSync(path, `---json\n${JSON.stringify(header)}${ending}`);
  return path;
}

it('reads the header of a file far over the size limit', async () => {
  const path = save(HEADER);
  truncateSync(path, 20 * MAX_MESSAGE_SIZE);
  expect(await readHeaderFile(path)).toStrictEqual(HEADER);
});

it('gives the same outcome wherever the first read ends', async () => {
  for (let length = 3950; length < 3990; length++) {
    const header = { ...HEADER, subject: `${'x'.repeat(length)}🚢\n` };
    expect(await readHeaderFile(save(header, '\n---'))).toStrictEqual(header);
    await expect(readHeaderFile(save(header, '\n----\n'))).rejects.toMatchObject({ code: 'missing_frontmatter_end' });
  }
});

it('reads a long header, but none over the limit', async () => {
  const long = { ...HEADER, subject: 'é'.repeat(100_000) };
  expect(await readHeaderFile(save(long))).toStrictEqual(long);
  const tooLong = { ...HEADER, subject: 'x'.repeat(MAX_MESSAGE_SIZE) };
  await expect(readHeaderFile(save(tooLong))).rejects.toMatchObject({ code: 'message_too_large' });
});

it('validates the header', async () => {
  await expect(readHeaderFile(save({ ...HEADER, to: [] }))).rejects.toMatchObject({ code: 'invalid_header' });
});

it('passes on the error for a missing file', async () => {
  await expect(readHeaderFile(join(folder, 'absent.md'))).rejects.toMatchObject({ code: 'ENOENT' });
});
