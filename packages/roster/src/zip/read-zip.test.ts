import { describe, expect, it } from 'vitest';
import { thrownBy } from '../../test/fixtures.ts';
import { zipOf } from '../../test/zip.ts';
import { LIMITS, readZip, ZipError } from '../index.ts';

const contentsOf = (bytes) => readZip(bytes).map((entry) => [entry.name, Buffer.from(entry.read()).toString()]);
const FILE = { name: 'dir/é.txt', data: 'words '.repeat(20) };

describe('readZip', () => {
  it.each([
    ['deflated entries', {}, {}],
    ['stored entries', { method: 0 }, {}],
    ['data descriptors', { streamed: true }, {}],
    ['zip64 sizes', { zip64: 'sizes' }, { zip64: true }],
    ['a zip64 field with values that it does not need', { zip64: 'offset' }, {}],
    ['a comment', {}, { comment: 'packed by hand' }],
  ])('reads %s', (_, form, options) => {
    const bytes = zipOf(
      [{ name: 'empty' }, FILE].map((entry) => ({ ...entry, ...form })),
      options,
    );
    expect(contentsOf(bytes)).toEqual([
      ['empty', ''],
      [FILE.name, FILE.data],
    ]);
  });

  it('tells folders, links and programs from plain files', () => {
    const modes = { plain: 0o100644, 'folder/': 0, link: 0o120777, program: 0o100755 };
    const entries = readZip(zipOf(Object.entries(modes).map(([name, mode]) => ({ name, mode }))));
    const named = (flag) => entries.filter((entry) => entry[flag]).map(({ name }) => name);
    expect(['isDirectory', 'isLink', 'isExecutable'].map(named)).toEqual([['folder/'], ['link'], ['program']]);
  });

  it.each([
    [[FILE, FILE], 'more than one entry'],
    [
      [
        { ...FILE, size: LIMITS.unpackedBytes },
        { name: 'more', data: 'x' },
      ],
      'unpacks to more',
    ],
    [[{ name: 'n'.repeat(LIMITS.entryNameBytes + 1) }], 'name is longer'],
    [[{ ...FILE, size: 10 }], 'inflates past'],
    [[{ ...FILE, size: 500 }], 'size that it declares'],
    [[{ ...FILE, crc: 1 }], 'checksum'],
    [[{ ...FILE, flags: 1 }], 'encrypted'],
    [[{ ...FILE, method: 93 }], 'method 93'],
    [[{ ...FILE, localName: 'other' }], 'another name'],
  ])('refuses faulty archive %#', (entries, message) => {
    const error = thrownBy(() => contentsOf(zipOf(entries)));
    expect(error).toBeInstanceOf(ZipError);
    expect(error.message).toContain(message);
  });

  it.each([
    [LIMITS.entries + 1, `limit of ${LIMITS.entries}`],
    [0, 'count of entries'],
  ])('refuses one entry that is counted as %i', (count, message) => {
    const bytes = zipOf([FILE]);
    bytes.writeUInt16LE(count, bytes.length - 12);
    expect(() => readZip(bytes)).toThrow(message);
  });

  it('gives the right data or a ZipError, wherever an archive is cut or damaged', () => {
    const whole = zipOf([{ ...FILE, zip64: 'sizes' }], { zip64: true });
    for (let at = 0; at < whole.length; at++) {
      expect(() => readZip(whole.subarray(0, at))).toThrow(ZipError);
      let result;
      try {
        result = contentsOf(whole.with(at, whole[at] ^ 0xff));
      } catch (error) {
        expect(error).toBeInstanceOf(ZipError);
        continue;
      }
      expect(result).toEqual([[FILE.name, FILE.data]]);
    }
  });
});
