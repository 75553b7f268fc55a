import path from 'node:path';
import { capsuleProblem, versionProblem } from './coordinate.ts';
import { readArtifact } from './read-artifact.ts';
import type { Registry } from './registry.ts';

interface FileRegistryOptions {
  projectDir: string;
  /** Gives `HOME`, or else `USERPROFILE`. */
  env?: Readonly<Record<string, string | undefined>>;
  platform?: string;
}

const PLATFORMS: Record<string, string> = {
  'darwin-arm64': 'darwin-aarch64',
  'darwin-x64': 'darwin-x86_64',
  'linux-arm64': 'linux-aarch64',
  'linux-x64': 'linux-x86_64',
};

/** The project's store, then the user's. In each, a copy for the platform comes before a generic one. */
export function fileRegistry({
  projectDir,
  env = process.env,
  platform = PLATFORMS[`${process.platform}-${process.arch}`] ?? 'unknown',
}: FileRegistryOptions): Registry {
  const home = [env.HOME, env.USERPROFILE].find(Boolean);
  const roots = home === undefined ? [projectDir] : [projectDir, home];
  return {
    platform,
    resolve(capsule, version) {
      for (const root of roots) {
        const stem = artifactStem(root, capsule, version);
        const artifact = readArtifact(`${stem}-${platform}`) ?? readArtifact(stem);
        if (artifact) return artifact;
      }
      return undefined;
    },
  };
}

/** The path of a generic copy in the project's store, without its `.mur.zip` or `.sha256`. */
export function artifactStem(projectDir: string, capsule: string, version: string): string {
  const [badCapsule, badVersion] = [capsuleProblem(capsule), versionProblem(version)];
  if (badCapsule !== undefined) throw new RangeError(`A capsule's name ${badCapsule}.`);
  if (badVersion !== undefined) throw new RangeError(`A capsule's version ${badVersion}.`);
  return path.join(projectDir, '.murmur', 'artifacts', capsule, version, `${capsule}-${version}`);
}
