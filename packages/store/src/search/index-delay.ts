/** Indexing many messages at once costs far less for each than indexing them as they come. */
export const INDEX_DELAY_MS = 500;
