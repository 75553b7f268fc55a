/** The newest header schema that this package reads, and the one it writes. */
export const CURRENT_SCHEMA = 1;

/** The version of an AMQ mail root's layout, as its `meta/config.json` states it. */
export const CURRENT_VERSION = 1;

/** The largest message file in bytes, header included: 10 MiB. */
export const MAX_MESSAGE_SIZE = 10_485_760;

/** How deep objects and arrays may nest, counting the header itself. It keeps recursion far from the stack's end. */
export const MAX_DEPTH = 128;

/** How many values a header may hold, at any depth. A few megabytes of `{},` would take hundreds in memory. */
export const MAX_VALUES = 200_000;
