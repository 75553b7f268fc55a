export const RUNTIMES = ['wasm', 'native', 'static'] as const;

/** A packed capsule. */
export interface Artifact {
  bytes: Uint8Array;
  /** Of `bytes`, in lower-case hex. The registry vouches for it. */
  sha256: string;
  /** Where the archive was found. */
  path: string;
  /** What the store's metadata says, if it has any. */
  runtime?: (typeof RUNTIMES)[number];
}

export interface Registry {
  /** As in `ManifestOptions`, for the manifests of its capsules. */
  readonly harnesses?: readonly string[];
  /** Such as `linux-x86_64`. */
  readonly platform: string;
  /** Undefined if there is no copy. Throws if the copy is corrupt. */
  resolve(capsule: string, version: string): Artifact | undefined;
}
