import type { SearchHit, SearchQuery } from '../../queries.ts';
import { MESSAGE_COLUMNS, toMessage, type MessageRow } from '../../rows/messages.ts';
import { excerptOf, SUBJECT_WEIGHT, termsOf, toIndexedText } from '../../search/words.ts';
import { Connection } from '../connection.ts';
import { filterToSql } from '../tables/message-filter.ts';
import { readBody } from '../tables/messages.ts';
import { readPruningMarks } from '../tables/pruning.ts';
import type { SearchFiles } from './requests.ts';

/** Raise it with any change to what is indexed, and every index rebuilds itself. */
const INDEX_VERSION = 3;

const EMPTY_INDEX = `
  DROP TABLE IF EXISTS words;
  DROP TABLE IF EXISTS progress;
  CREATE VIRTUAL TABLE words USING fts5(
    subject, body, content = '', contentless_delete = 1, tokenize = 'porter unicode61 remove_diacritics 2'
  );
  CREATE TABLE progress (position INTEGER NOT NULL, id TEXT);
  INSERT INTO progress VALUES (0, NULL);
  PRAGMA user_version = ${INDEX_VERSION};`;

const MESSAGES_PER_COMMIT = 1000;
const SMALL_CACHE = 'PRAGMA cache_size = -2000';

interface Progress {
  position: number;
  id: string | null;
}

/** Quotes everything that was typed, so that none of it is FTS5 syntax. Empty when it holds no word. */
function toMatchExpression(typed: string): string {
  return termsOf(typed)
    .map((term) => `"${toIndexedText(term).replaceAll('"', '""')}"`)
    .join(' ');
}

/** A full-text index in a file of its own, which follows the messages by their journal positions. */
export class SearchIndex {
  readonly #index: Connection;
  readonly #bus: Connection;
  /** How many messages had been pruned when it last looked for them. */
  #pruned = 0;

  constructor({ file, searchFile }: SearchFiles) {
    this.#index = new Connection(searchFile);
    this.#bus = new Connection(file, { readonly: true });
    try {
      // A commit that a power cut loses is simply made again.
      this.#index.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; ${SMALL_CACHE}`);
      if (!this.#isOfThisBus()) this.#index.atomically(() => this.#index.exec(EMPTY_INDEX));
      this.#bus.exec(SMALL_CACHE);
      this.#bus.run('ATTACH ? AS search', searchFile);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  catchUp(): void {
    while (this.#indexSome() === MESSAGES_PER_COMMIT);
    this.#forgetPruned();
  }

  search({ text, filter, upTo, offset, limit }: SearchQuery): SearchHit[] {
    const match = toMatchExpression(text);
    if (match === '') return [];
    const { where, parameters } = filterToSql(filter);
    const rows = this.#bus.all<MessageRow>(
      `SELECT ${MESSAGE_COLUMNS} FROM (
         SELECT m.position, bm25(words, ${SUBJECT_WEIGHT}, 1) AS score
         FROM search.words CROSS JOIN messages m ON m.position = words.rowid
         WHERE words MATCH :match AND m.position <= :upTo ${where}
         ORDER BY score, m.position DESC LIMIT :limit OFFSET :offset
       ) hit CROSS JOIN messages m ON m.position = hit.position
       ORDER BY hit.score, m.position DESC`,
      { ...parameters, match, upTo, limit, offset },
    );
    return rows.map(toMessage).map((message) => ({ message, excerpt: excerptOf(readBody(this.#bus, message), text) }));
  }

  close(): void {
    this.#bus.close();
    this.#index.close();
  }

  get #progress(): Progress {
    return this.#index.get('SELECT position, id FROM progress') as Progress;
  }

  /** False for a new index, an older kind, or one whose database was replaced under it. */
  #isOfThisBus(): boolean {
    if (this.#index.get<{ user_version: number }>('PRAGMA user_version')?.user_version !== INDEX_VERSION) return false;
    const { position, id } = this.#progress;
    return (
      id === null || this.#bus.get('SELECT 1 FROM messages WHERE position = ? AND id = ?', position, id) !== undefined
    );
  }

  #forgetPruned(): void {
    const { messagesPruned, prunedUpTo } = readPruningMarks(this.#bus);
    if (messagesPruned === this.#pruned) return;
    for (let after: number | undefined = 0; after !== undefined;) {
      const gone: { position: number }[] = this.#bus.all(
        `SELECT rowid AS position FROM search.words w
         WHERE rowid > ? AND rowid <= ? AND NOT EXISTS (SELECT 1 FROM messages WHERE position = w.rowid)
         ORDER BY rowid LIMIT ${MESSAGES_PER_COMMIT}`,
        after,
        prunedUpTo,
      );
      this.#index.atomically(() => {
        for (const { position } of gone) this.#index.run('DELETE FROM words WHERE rowid = ?', position);
      });
      after = gone.at(-1)?.position;
    }
    this.#pruned = messagesPruned;
  }

  #indexSome(): number {
    const rows = this.#bus.all<{
      position: number;
      id: string;
      subject: string | null;
      opening: string;
      bodyBytes: number;
    }>(
      `SELECT position, id, header ->> 'subject' AS subject, opening, body_bytes AS bodyBytes
       FROM messages WHERE position > ? ORDER BY position LIMIT ${MESSAGES_PER_COMMIT}`,
      this.#progress.position,
    );
    const last = rows.at(-1);
    if (!last) return 0;
    this.#index.atomically(() => {
      for (const row of rows) {
        this.#index.run(
          'INSERT INTO words (rowid, subject, body) VALUES (?, ?, ?)',
          row.position,
          toIndexedText(row.subject ?? ''),
          toIndexedText(readBody(this.#bus, row)),
        );
      }
      this.#index.run('UPDATE progress SET position = ?, id = ?', last.position, last.id);
    });
    return rows.length;
  }
}
