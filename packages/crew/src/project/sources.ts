import fs from 'node:fs';
import path from 'node:path';
import { artifactStem, type Manifest, type Roster } from '@crewline/roster';
import { readSourceManifest } from './build-pack.ts';
import { CAPSULES_FOLDER, MANIFEST_FILE, messageOf, realPath, ROSTER_FILE, statOf } from './files.ts';
import { recordedSource, recordedSources, sidecarPath, sourceName } from './store.ts';

export interface Source {
  folder: string;
  /** The folder, relative to the project. */
  name: string;
  manifest?: Manifest;
  /** Why it has no manifest. */
  problem?: string;
}

/** A reason to refuse a member that lies in its source, and so has a fix of its own. */
export class SourceFault extends Error {
  readonly fix: string;

  constructor(reason: string, fix: string) {
    super(reason);
    this.fix = fix;
  }
}

/** The folders that a project's capsules are made from. Each is read once, and only when a member is looked up. */
export class Sources {
  readonly #project: string;
  readonly #roster: Roster;
  readonly #read = new Map<string, Source>();
  #conventional: Source[] | undefined;

  constructor(project: string, roster: Roster) {
    this.#project = project;
    this.#roster = roster;
  }

  /** The source of exactly this version, or else one that is meant for the capsule and no longer gives it. */
  find(capsule: string, version: string): { source: Source; fault?: SourceFault } | undefined {
    const recorded = recordedSources(this.#project, capsule).map((folder) => this.#sourceAt(folder));
    const [source, rival] = [...new Set([...this.#inCapsulesFolder(), ...recorded])].filter(
      ({ manifest }) => manifest?.name === capsule && manifest.version === version,
    );
    if (!source) return this.#findStrayed(capsule, version);
    if (!rival) return { source };
    const reason = `both ${source.name} and ${rival.name} are its source`;
    return { source, fault: new SourceFault(reason, `Change the name or version in the ${MANIFEST_FILE} of one.`) };
  }

  #findStrayed(capsule: string, version: string): { source: Source; fault: SourceFault } | undefined {
    const recorded = recordedSource(this.#project, capsule, version);
    const namesakes = this.#inCapsulesFolder().filter(
      ({ name, manifest }) => manifest?.name === capsule || path.basename(name) === capsule,
    );
    const candidates = recorded === undefined ? namesakes : [this.#sourceAt(recorded), ...namesakes];
    // A roster that names the source's version too has the older one on purpose.
    const source = candidates.find(({ manifest }) => !this.#isInRoster(manifest));
    if (!source) return undefined;

    const { name, manifest, problem = '' } = source;
    const manifestFile = path.join(name, MANIFEST_FILE);
    if (!manifest) {
      return { source, fault: new SourceFault(`its source ${name} is broken: ${problem}`, `Correct ${manifestFile}.`) };
    }
    const sidecar = sourceName(this.#project, sidecarPath(artifactStem(this.#project, capsule, version)));
    const detach = [
      ...(namesakes.includes(source) ? [`move the source out of ${CAPSULES_FOLDER}/`] : []),
      ...(recorded === undefined ? [] : [`delete ${sidecar}`]),
    ];
    const fix = `Make ${ROSTER_FILE} and ${manifestFile} agree. To run an older pack instead, ${detach.join(' and ')}.`;
    return { source, fault: new SourceFault(`its source ${name} is ${manifest.name}@${manifest.version}`, fix) };
  }

  #isInRoster(manifest: Manifest | undefined): boolean {
    return this.#roster.members.some(
      ({ capsule, version }) => capsule === manifest?.name && version === manifest.version,
    );
  }

  #inCapsulesFolder(): Source[] {
    const parent = path.join(this.#project, CAPSULES_FOLDER);
    return (this.#conventional ??= (statOf(parent)?.isDirectory() ? fs.readdirSync(parent).sort() : [])
      .filter((name) => !name.startsWith('.') && statOf(path.join(parent, name, MANIFEST_FILE)))
      .map((name) => this.#sourceAt(path.join(parent, name))));
  }

  #sourceAt(given: string): Source {
    const folder = realPath(given);
    let source = this.#read.get(folder);
    if (source) return source;
    source = { folder, name: sourceName(this.#project, given) };
    try {
      source.manifest = readSourceManifest(folder);
    } catch (error) {
      source.problem = messageOf(error);
    }
    this.#read.set(folder, source);
    return source;
  }
}
