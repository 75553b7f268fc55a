import fs from 'node:fs';
import path from 'node:path';
import type { Finding } from '../../resolution.ts';
import type { AdapterRequest } from '../provider.ts';
import { readAnswer } from './read-answer.ts';

const ROOT_VARIABLES = ['SOURCE_RESOLVER_BACH_ROOT', 'BACH_ROOT'];
const ROOT_FILES = ['bach_api.py', 'system/bach_api.py', 'system/hub/bach_paths.py'];

/** Takes the role and the query as JSON in its one argument. Whatever BACH itself prints goes to stderr. */
const LIST_TOOLS = `
import json, sys
asked, out, sys.stdout = json.loads(sys.argv[1]), sys.stdout, sys.stderr
def answer(code, **fields):
    json.dump(fields, out, default=str)
    sys.exit(code)
try:
    import bach_api
except Exception as error:
    answer(3, status="not_installed", error=str(error))
try:
    items = bach_api.tool_registry.list(query=asked["query"])
    count = len(items)
except Exception as error:
    answer(2, status="adapter_error", error=str(error))
answer(0, status="resolved", role=asked["role"], provider="bach", table="tool_registry", read_only=True,
       query=asked["query"], items=items, count=count)
`;

/** Lists BACH's active tools through its own API, and never opens its database. */
export async function bachToolRegistry({ role, query, env, expand, run }: AdapterRequest): Promise<Finding> {
  const origin = `adapter:${role}`;
  const root = ROOT_VARIABLES.flatMap((name) => (env[name] ? [expand(env[name])] : [])).find((folder) =>
    ROOT_FILES.every((file) => fs.existsSync(path.join(folder, file))),
  );
  if (root === undefined) {
    const message = `No BACH was found. Set ${ROOT_VARIABLES.join(' or ')} to its folder.`;
    return { status: 'module_present_not_callable', origin, message };
  }

  const PYTHONPATH = [root, env.PYTHONPATH].filter(Boolean).join(path.delimiter);
  const outcome = await run(['python3', '-B', '-c', LIST_TOOLS, JSON.stringify({ role, query: query ?? null })], {
    cwd: root,
    env: { PYTHONPATH },
  });
  const read = readAnswer('python3', outcome);
  if (!('answer' in read)) return { ...read, origin };

  const { answer: source, code } = read;
  const { status, table, read_only: isReadOnly, items, error } = source;
  if (code === 0 && status === 'resolved' && table === 'tool_registry' && isReadOnly === true && Array.isArray(items))
    return { status, origin, source, message: `BACH lists its active tools: ${items.length}.` };
  const cause = typeof error === 'string' ? error.slice(0, 200) : 'its answer is not a list of tools';
  const failure = status === 'not_installed' ? 'module_present_not_callable' : 'adapter_error';
  return { status: failure, origin, source, message: `BACH could not be asked: ${cause}.` };
}
