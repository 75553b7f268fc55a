/**
 * The revision of the API that this version speaks. It rises only with a change that the other side would get wrong
 * without noticing: a daemon already refuses a route or a field that it does not know.
 */
export const API_REVISION = 1;

/** A daemon serves every revision from this one to its own. */
export const OLDEST_SERVED_REVISION = 1;
