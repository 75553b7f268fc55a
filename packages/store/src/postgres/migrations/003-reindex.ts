/** Korean, Lao, Khmer and Burmese are now indexed by character. An empty index is filled again from the messages. */
export const reindex = 'TRUNCATE search_words';
