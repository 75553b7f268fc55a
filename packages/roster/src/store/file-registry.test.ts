import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { install, scratchFolder } from '../../test/fixtures.ts';
import { artifactStem, fileRegistry, LIMITS } from '../index.ts';

function stores(homeVariable = 'HOME') {
  const [projectDir, home] = [scratchFolder(), scratchFolder()];
  const registry = fileRegistry({ projectDir, env: { [homeVariable]: home }, platform: 'here' });
  const [local, global] = [projectDir, home].map((root) => artifactStem(root, 'coder', '2.0'));
  return { local, global, resolve: () => registry.resolve('coder', '2.0') };
}

const meta = (runtime) =>
  JSON.stringify({ meta: { name: 'coder', version: '2.0', runtime, artifact_runtime: 'tool' } });

describe('fileRegistry', () => {
  it.each(['HOME', 'USERPROFILE'])(
    "prefers the project's store to that in %s, then the platform's copy",
    (variable) => {
      const { local, global, resolve } = stores(variable);
      install(`${local}-elsewhere`);
      expect(resolve()).toBeUndefined();
      for (const stem of [global, `${global}-here`, local, `${local}-here`]) {
        const sha256 = install(stem);
        expect(resolve()).toMatchObject({ path: `${stem}.mur.zip`, sha256 });
      }
    },
  );

  it.each(['.mur.zip', '.sha256'])('passes over a copy that has no %s', (ending) => {
    const { local, global, resolve } = stores();
    [local, global].forEach((stem) => install(stem));
    fs.rmSync(local + ending);
    expect(resolve().path).toBe(`${global}.mur.zip`);
  });

  it('takes the runtime from the metadata', () => {
    const { local, resolve } = stores();
    install(local);
    fs.writeFileSync(`${local}.meta.json`, meta('native'));
    expect(resolve().runtime).toBe('native');
  });

  it.each([
    ['.mur.zip', 'has the hash', (file) => fs.appendFileSync(file, 'x')],
    ['.mur.zip', 'larger than the limit', (file) => fs.truncateSync(file, LIMITS.archiveBytes + 1)],
    ['.sha256', 'is empty', (file) => fs.writeFileSync(file, '\n')],
    ['.meta.json', 'not a regular file', (file) => execFileSync('mkfifo', [file])],
    ['.meta.json', 'not valid JSON', (file) => fs.writeFileSync(file, '{')],
    ['.meta.json', 'meta.name', (file) => fs.writeFileSync(file, 'null')],
    ['.meta.json', 'meta.runtime', (file) => fs.writeFileSync(file, meta('jvm'))],
  ])('does not look further after a corrupt %s: %s', (ending, message, damage) => {
    const { local, global, resolve } = stores();
    [local, global].forEach((stem) => install(stem));
    damage(local + ending);
    expect(resolve).toThrow(message);
  });
});

describe('artifactStem', () => {
  it("is in the project's store", () => {
    expect(artifactStem('app', 'coder', '2.0')).toBe(path.join('app/.murmur/artifacts/coder/2.0/coder-2.0'));
  });

  it.each([
    ['../coder', '1'],
    ['coder', '..'],
    ['coder', '1/2'],
    ['coder', 'latest'],
  ])('refuses %s at %s', (capsule, version) => {
    expect(() => artifactStem('app', capsule, version)).toThrow(RangeError);
  });
});
