const KIB = 1024;
const MIB = 1024 * KIB;

/** Inclusive. The YAML limits are what the parser gets through in a fraction of a second, whatever the input. */
export const LIMITS = Object.freeze({
  rosterBytes: 256 * KIB,
  lockBytes: 256 * KIB,
  manifestBytes: 256 * KIB,
  /** A `.sha256` or `.meta.json` beside an archive. */
  sidecarBytes: 256 * KIB,
  members: 1000,
  /** In one YAML file, as are the next four. */
  aliases: 2000,
  yamlLines: 15_000,
  /** Keys, values, punctuation and comments. */
  yamlTokens: 25_000,
  /** Counted as if each alias were written out. */
  yamlValues: 200_000,
  yamlDepth: 64,
  archiveBytes: 256 * MIB,
  /** In one archive. */
  entries: 20_000,
  entryNameBytes: KIB,
  /** The sum of one archive's entries. */
  unpackedBytes: 512 * MIB,
});
