import fs from 'node:fs';
import { expect, test } from 'vitest';
import { manifest, roster, scratchProject, thrownBy } from '../../test/scratch-project.ts';
import { admitProject, lockProject } from './admit-project.ts';
import { packCapsule } from './pack-capsule.ts';

const STEM = '.murmur/artifacts/chef/1.0.0/chef-1.0.0';

function kitchen(source = 'capsules/chef') {
  const project = scratchProject({ 'roster.yaml': roster('chef@1.0.0'), [`${source}/murmur.yaml`]: manifest('chef') });
  const admit = (relock = false) => admitProject(project.folder, { env: project.env, relock });
  const pack = () => packCapsule(project.at(source), project.folder);
  return { ...project, admit, pack, refusal: () => thrownBy(admit) };
}

const refused = (code: string, text: string) => ({
  code: 'roster_refused',
  details: { code, line: 3 },
  message: expect.stringContaining(text),
});

test('a source is admitted without a pack, and only save() writes one', () => {
  const { admit, at } = kitchen();
  const first = admit();
  expect(first.unpacked).toEqual([{ capsule: 'chef', version: '1.0.0', source: 'capsules/chef', isStale: false }]);
  expect(fs.existsSync(at('.murmur'))).toBe(false);
  first.save();
  expect(admit()).toMatchObject({ unpacked: [], roster: { entry: { sha256: first.roster.entry.sha256 } } });
});

test.each(['capsules/chef', 'capsules/renamed', '../elsewhere'])('an edit in %s replaces the old pack', (source) => {
  const { admit, pack, write, read } = kitchen(source);
  const old = pack().sha256;
  write(`${source}/main.mjs`, 'edited');
  const edited = admit();
  expect(edited.unpacked).toMatchObject([{ source, isStale: true }]);
  expect(edited.roster.entry.sha256).not.toBe(old);

  write(`${source}/main.mjs`, 'edited after the question');
  edited.save();
  expect(read(`${STEM}.sha256`)).toBe(edited.roster.entry.sha256);
});

test.each(['capsules/chef', 'elsewhere'])('the old pack does not stand in for a faulty source in %s', (source) => {
  const { admit, pack, write, refusal } = kitchen(source);
  pack();
  write(`${source}/murmur.yaml`, 'name: [');
  expect(refusal()).toMatchObject(refused('E-ROS-007', `its source ${source} is broken`));
  write(`${source}/murmur.yaml`, manifest('chef', '2.0.0'));
  expect(refusal()).toMatchObject(refused('E-ROS-007', `its source ${source} is chef@2.0.0`));

  write('roster.yaml', roster('chef@1.0.0', 'chef@2.0.0'));
  expect(admit().unpacked).toMatchObject([{ version: '2.0.0', source }]);
});

test('two sources of one version are refused', () => {
  const { write, refusal } = kitchen();
  write('capsules/copy/murmur.yaml', manifest('chef'));
  expect(refusal()).toMatchObject(refused('E-ROS-007', 'both capsules/chef and capsules/copy'));
});

test('a tampered zip is refused, though its source could replace it', () => {
  const { pack, write, refusal } = kitchen();
  fs.appendFileSync(pack().path, '!');
  expect(refusal()).toMatchObject(refused('E-ROS-007', '.sha256'));
  write('capsules/chef/main.mjs', 'edited');
  expect(refusal()).toMatchObject(refused('E-ROS-007', '.sha256'));
});

test('a pack stands where it has no source, or murmur built it from one', () => {
  const { admit, pack, write, at } = kitchen();
  write('capsules/chef/murmur.yaml', manifest('chef', '1.0.0', ''));
  const admitted = { unpacked: [], roster: { entry: { sha256: pack().sha256 } } };
  fs.rmSync(at(`${STEM}.source`));
  write('capsules/chef/src/lib.rs', '');
  expect(admit()).toMatchObject(admitted);
  fs.rmSync(at('capsules'), { recursive: true });
  expect(admit()).toMatchObject(admitted);
});

test('an edit of a pinned capsule is refused until it is relocked', () => {
  const { admit, pack, write, refusal, folder, env } = kitchen();
  lockProject(folder, { env });
  write('capsules/chef/main.mjs', 'edited');
  expect(refusal()).toMatchObject(refused('E-REG-005', 'capsules/chef, has changed'));
  const relocked = admit(true);
  pack();
  expect(refusal()).toMatchObject(refused('E-REG-005', 'crewline up --relock'));
  relocked.save();
  expect(admit().unpacked).toEqual([]);
});
