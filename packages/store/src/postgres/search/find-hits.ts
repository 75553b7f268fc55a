import type { SearchHit, SearchQuery } from '../../queries.ts';
import { MESSAGE_COLUMNS, toMessage, type MessageRow } from '../../rows/messages.ts';
import { excerptOf, SUBJECT_WEIGHT, termsOf } from '../../search/words.ts';
import type { Connection } from '../connection.ts';
import { filterToSql } from '../tables/message-filter.ts';
import { readBody } from '../tables/messages.ts';
import { toStems } from './stems.ts';

/** As the index has it. */
const STEMS = "string_to_array(btrim(subject || ltrim(body)), ' ')";

const timesIn = (text: string): string =>
  `(octet_length(${text}) - octet_length(replace(${text}, phrase, ''))) / octet_length(phrase)`;

/** BM25 with every phrase of equal worth, and a usual message taken as 400 bytes. Null unless all of them occur. */
const SCORE = `
  SELECT sum(times / (times + 0.3 + 0.9::float8 * (octet_length(subject) + octet_length(body)) / 400)) AS score
  FROM (
    SELECT ${SUBJECT_WEIGHT} * ${timesIn('subject')} + ${timesIn('body')} AS times
    FROM unnest(:phrases::text[]) phrase OFFSET 0
  ) counted HAVING min(times) > 0`;

/** The index finds the messages that have every stem, and their text says whether a phrase's stems stand together. */
export async function findHits(db: Connection, query: SearchQuery): Promise<SearchHit[]> {
  const { text, filter, upTo, offset, limit } = query;
  const phrases = await Promise.all(termsOf(text).map(toStems));
  if (phrases.length === 0) return [];
  const { where, parameters } = filterToSql(filter);
  const rows = await db.all<MessageRow>(
    `SELECT ${MESSAGE_COLUMNS} FROM (
       SELECT found.position, score
       FROM (SELECT * FROM search_words WHERE ${STEMS} @> :stems::text[] OFFSET 0) found
       JOIN messages m ON m.position = found.position, LATERAL (${SCORE}) scored
       WHERE m.position <= :upTo ${where}
       ORDER BY score DESC, found.position DESC LIMIT :limit OFFSET :offset
     ) hit JOIN messages m ON m.position = hit.position
     ORDER BY hit.score DESC, m.position DESC`,
    { ...parameters, phrases, stems: phrases.flatMap((phrase) => phrase.trim().split(' ')), upTo, limit, offset },
  );

  const hits: SearchHit[] = [];
  for (const message of rows.map(toMessage))
    hits.push({ message, excerpt: excerptOf(await readBody(db, message), text) });
  return hits;
}
