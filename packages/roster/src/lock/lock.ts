export interface LockEntry {
  /** Of the capsule. */
  name: string;
  resolvedVersion: string;
  /** A native capsule has a hash for each platform, and any other has one for all. */
  sha256: { any: string } | { platforms: Record<string, string> };
  /** Absent means `operator`. It has no part in admission. */
  origin?: 'operator' | 'runtime';
  session?: string;
}

export interface Lock {
  artifacts: LockEntry[];
}

/** A `murmur.lock` that is invalid (`E-RUN-003`) or unreadable (`E-IO-003`), which says nothing about the roster. */
export class LockError extends Error {
  override readonly name = 'LockError';
  readonly code: 'E-RUN-003' | 'E-IO-003';
  readonly file: string | undefined;

  constructor(code: LockError['code'], message: string, file?: string) {
    super(message);
    this.code = code;
    this.file = file;
  }
}
