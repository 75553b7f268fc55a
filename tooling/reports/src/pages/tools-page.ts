import { anyOf, code, page, sentence, table } from './markdown.ts';

interface Schema {
  type?: string | string[];
  description?: string;
  enum?: string[];
  items?: Schema;
  anyOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
}

interface Tool {
  name: string;
  description: string;
  inputSchema: Schema;
  annotations?: { readOnlyHint?: boolean };
}

/** From the server's answers to `initialize` and `tools/list`. */
export function toolsPage({ instructions, tools }: { instructions: string; tools: Tool[] }): string {
  return page('MCP tools', 'packages/mcp/src/tools', [
    `These are the tools of \`crewline mcp\`, in the words that a model reads. [MCP](../mcp.md) says how the server
behaves, and [tools.json](tools.json) has the exact schemas. The server's instructions are:`,
    `> ${instructions}`,
    ...tools.flatMap(({ name, description, inputSchema: { properties = {}, required = [] }, annotations }) => [
      `## ${code(name)}`,
      sentence(description) + (annotations?.readOnlyHint ? ' It is marked read-only.' : ''),
      table(
        ['Field', 'Takes', 'Meaning'],
        Object.entries(properties).map(([field, schema]) => [
          code(field) + (required.includes(field) ? ' (required)' : ''),
          takenBy(schema),
          sentence(schema.description ?? ''),
        ]),
      ),
    ]),
  ]);
}

function takenBy(schema: Schema): string {
  if (schema.enum) return anyOf(schema.enum);
  if (schema.items) return `list of ${takenBy(schema.items)}`;
  return (schema.anyOf?.map(takenBy) ?? [schema.type ?? 'any'].flat()).join(' or ');
}
