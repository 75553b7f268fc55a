import pg from 'pg';

/** Runs SQL from outside any store, in the schema of this URL. */
export async function runSql(url, sql) {
  const schema = /schema=(\w+)/.exec(url)?.[1] ?? 'crewline';
  const client = new pg.Client({ connectionString: url, options: `-c search_path=${schema}` });
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}
