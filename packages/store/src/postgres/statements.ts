import type { QueryConfig } from 'pg';
import { toParameter, type Parameter } from './values.ts';

/** What is missing is null. */
export type Named = Record<string, Parameter | undefined>;

/** For `$1`, `$2` and so on, or for `:name`. */
export type Parameters = Parameter[] | [Named];

interface Statement {
  name: string;
  text: string;
  /** What each `$n` of the text was called. */
  names: string[];
}

const statements = new Map<string, Statement>();

function compile(sql: string): Statement {
  const names: string[] = [];
  const text = sql.replace(/(?<![:\w]):([a-z]\w*)/gi, (_match, name: string) => {
    if (!names.includes(name)) names.push(name);
    return `$${names.indexOf(name) + 1}`;
  });
  return { name: `s${statements.size}`, text, names };
}

/** Gives each text one name, under which a session prepares it once. */
export function prepare(sql: string, parameters: Parameters): QueryConfig {
  let statement = statements.get(sql);
  if (!statement) statements.set(sql, (statement = compile(sql)));
  const { name, text, names } = statement;
  const [first] = parameters;
  const isNamed = typeof first === 'object' && first !== null && !Array.isArray(first);
  const given = isNamed ? names.map((key) => (first as Named)[key] ?? null) : parameters;
  return { name, text, values: (given as Parameter[]).map(toParameter) };
}
