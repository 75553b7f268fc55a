import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratchFolder, thrownBy } from '../../test/fixtures.ts';
import { LockError, parseLock, readLock } from '../index.ts';

const withEntry = (fields) => `lock_version: 2\nartifacts: [{ name: coder, resolved_version: 1.20, ${fields} }]`;

describe('parseLock', () => {
  it('reads both forms of hash, keeps numbers as written and ignores unknown keys', () => {
    expect(parseLock(withEntry('sha256: { any: 00e1 }, note: x')).artifacts).toEqual([
      { name: 'coder', resolvedVersion: '1.20', sha256: { any: '00e1' } },
    ]);
    expect(parseLock(withEntry('sha256: { platforms: { p: ab } }, origin: runtime, session: s'))).toMatchObject({
      artifacts: [{ sha256: { platforms: { p: 'ab' } }, origin: 'runtime', session: 's' }],
    });
    expect(parseLock('lock_version: 2\nartifacts: []')).toEqual({ artifacts: [] });
  });

  it.each([
    ['', 'is empty'],
    ['lock_version: 1\nartifacts: [{ sha256: { wasm: ab } }]', 'lock_version is 1'],
    ['lock_version: 3', 'lock_version is 3'],
    ['lock_version: 2', 'artifacts is missing'],
    [withEntry('sha256: ab'), 'sha256 must be a mapping'],
    [withEntry('sha256: {}'), 'either'],
    [withEntry('sha256: { any: ab, platforms: { p: ab } }'), 'not both'],
    [withEntry('sha256: { any: " " }'), 'any is blank'],
    [withEntry('sha256: { platforms: {} }'), 'platforms is empty'],
    [withEntry('sha256: { platforms: { "": ab } }'), 'blank platform'],
    [withEntry('sha256: { any: ab }, origin: runtime'), 'session is missing'],
    [withEntry('sha256: { any: ab }, session: s'), 'session is allowed only'],
    [withEntry('sha256: { any: ab }, origin: me'), 'origin must be one of'],
  ])('refuses %j', (text, message) => {
    const error = thrownBy(() => parseLock(text));
    expect(error).toBeInstanceOf(LockError);
    expect(error).toMatchObject({ code: 'E-RUN-003', message: expect.stringContaining(message) });
  });
});

describe('readLock', () => {
  it('tells an absent lock from an invalid and an unreadable one', () => {
    const folder = scratchFolder();
    const file = path.join(folder, 'murmur.lock');
    expect(readLock(folder)).toBeUndefined();
    fs.writeFileSync(file, '');
    expect(thrownBy(() => readLock(folder))).toMatchObject({ code: 'E-RUN-003', file });
    fs.rmSync(file);
    fs.mkdirSync(file);
    expect(thrownBy(() => readLock(folder))).toMatchObject({ code: 'E-IO-003', file });
  });
});
