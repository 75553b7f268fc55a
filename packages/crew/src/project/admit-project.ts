import type { Environment } from '@crewline/home';
import { admitRoster, readLock, readRoster, type AdmittedRoster, type Roster } from '@crewline/roster';
import { realPath } from './files.ts';
import { planLock, type LockPlan } from './plan-lock.ts';
import { explain } from './refusals.ts';
import { SourceRegistry } from './source-registry.ts';
import { storePack } from './store.ts';

export interface AdmittedProject {
  /** Its real path. */
  folder: string;
  roster: AdmittedRoster;
  reachability: Roster['reachability'];
  /** Capsules admitted from their source, which is relative to the project. A stale one has an older pack. */
  unpacked: { capsule: string; version: string; source: string; isStale: boolean }[];
  /** Writes those packs to the store, and with `relock` the lock. */
  save(): void;
}

/** Admits what would run now, and writes nothing. */
export function admitProject(dir: string, options: { env: Environment; relock?: boolean }): AdmittedProject {
  const project = admit(dir, options.env, options.relock ?? false);
  return options.relock ? withLock(project, planLock(project.folder, project.roster, project.platform)) : project;
}

export function lockProject(dir: string, { env }: { env: Environment }): Omit<LockPlan, 'save'> {
  const project = admit(dir, env, true);
  const plan = planLock(project.folder, project.roster, project.platform);
  withLock(project, plan).save();
  return { file: plan.file, pins: plan.pins };
}

function admit(dir: string, env: Environment, ignoresPins: boolean): AdmittedProject & { platform: string } {
  const folder = realPath(dir.replace(/(?<=^|\/)roster\.yaml$/, '.'));
  let registry: SourceRegistry | undefined;
  try {
    // Read even to be rewritten: a lock that cannot be understood may hold pins that are not ours to lose.
    const lock = readLock(folder);
    const written = readRoster(folder);
    registry = new SourceRegistry(folder, written, env);
    const roster = admitRoster(written, registry, ignoresPins ? undefined : lock);
    const { unsaved, platform } = registry;
    return {
      folder,
      roster,
      reachability: written.reachability,
      platform,
      unpacked: unsaved.map(({ pack: { capsule, version }, source, isStale }) => ({
        capsule,
        version,
        source,
        isStale,
      })),
      save() {
        for (const { pack } of unsaved) storePack(folder, pack);
      },
    };
  } catch (error) {
    throw explain(error, registry);
  }
}

function withLock(project: AdmittedProject, lock: LockPlan): AdmittedProject {
  return {
    ...project,
    save() {
      project.save();
      lock.save();
    },
  };
}
