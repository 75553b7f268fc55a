import { harnessNames } from '@crewline/harness';
import type { Environment } from '@crewline/home';
import {
  fileRegistry,
  LIMITS,
  parseManifest,
  readZip,
  type Artifact,
  type Registry,
  type Roster,
} from '@crewline/roster';
import { buildPack, type Pack } from './build-pack.ts';
import { MANIFEST_FILE, messageOf } from './files.ts';
import { SourceFault, Sources, type Source } from './sources.ts';
import { archivePath, recordedSource } from './store.ts';

/** The stores, except that a capsule with a source is always what that source packs to now. It writes nothing. */
export class SourceRegistry implements Registry {
  readonly platform: string;
  readonly harnesses = harnessNames;
  /** What the stores lack, or hold in an older state. */
  readonly unsaved: { pack: Pack; source: string; isStale: boolean }[] = [];
  /** The source of each capsule that has one, relative to the project. */
  readonly sourceOf = new Map<string, string>();
  /** Admission keeps only the message of what a lookup throws. */
  fault: SourceFault | undefined;
  readonly #project: string;
  readonly #stores: Registry;
  readonly #sources: Sources;

  constructor(project: string, roster: Roster, env: Environment) {
    this.#project = project;
    this.#stores = fileRegistry({ projectDir: project, env });
    this.#sources = new Sources(project, roster);
    this.platform = this.#stores.platform;
  }

  resolve(capsule: string, version: string): Artifact | undefined {
    // First, so that a zip that fails its own hash is refused even where a source could replace it.
    const stored = this.#stores.resolve(capsule, version);
    const found = this.#sources.find(capsule, version);
    if (!found) return stored;
    const { source, fault } = found;
    if (stored && !recordedSource(this.#project, capsule, version) && isBuiltByMurmur(stored, source)) return stored;
    if (fault) throw (this.fault = fault);

    const pack = this.#build(source);
    this.sourceOf.set(capsule, source.name);
    if (stored?.sha256 === pack.sha256) return stored;
    this.unsaved.push({ pack, source: source.name, isStale: stored !== undefined });
    return { bytes: pack.bytes, sha256: pack.sha256, path: archivePath(pack.stem) };
  }

  #build({ folder, name }: Source): Pack {
    try {
      return buildPack(folder, this.#project);
    } catch (error) {
      const reason = `its source ${name} cannot be packed: ${messageOf(error)}`;
      throw (this.fault = new SourceFault(reason, `Correct the files in ${name}.`));
    }
  }
}

/** A murmur project may keep sources in the same place. Its packs are not copies of them, and none runs here. */
function isBuiltByMurmur({ bytes }: Artifact, { manifest }: Source): boolean {
  if (!manifest || manifest.crewline) return false;
  try {
    const entry = readZip(bytes).find(({ name }) => name === MANIFEST_FILE);
    return (
      entry === undefined ||
      entry.size > LIMITS.manifestBytes ||
      !parseManifest(entry.read(), { harnesses: harnessNames }).crewline
    );
  } catch {
    // Admission says what is wrong with it.
    return true;
  }
}
