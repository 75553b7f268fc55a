import { hash } from 'node:crypto';
import { shellQuote } from '@crewline/harness';
import { BusError, isBusError, OPERATOR, quote } from '@crewline/protocol/wire';
import { checkPointer, configPathOf, resolveSource, type Resolution } from '@crewline/source-ladder';
import { isProjectRole, ladderFor, ladderToResolve } from '@crewline/sources';
import * as z from 'zod';
import { cutToFit } from '../text/budget.ts';
import { defineTool, type ToolContext } from './tool.ts';

const MAX_PROPOSED = 3;
const PART_BYTES = 3000;

export const source = defineTool({
  name: 'source',
  description:
    'Where the source for a role is on this machine, e.g. project.instructions, project.decisions. Only the user confirms one.',
  input: {
    role: z.string(),
    scope: z.string().optional(),
    query: z.string().optional(),
    roots: z.array(z.string()).optional().describe('Folders to search; matches are proposed to the user'),
    propose: z.string().optional().describe('A path to propose to the user'),
  },
  async run({ role, scope, query, roots, propose }, context) {
    const ladder = ladderFor(context.env, await context.folder());
    const resolution = await resolveSource(role, {
      ...ladderToResolve(role, ladder),
      scope,
      query,
      discoveryRoots: roots,
    });
    const pointer = propose === undefined ? undefined : checkPointer(propose, ladder);
    if (pointer && !pointer.exists)
      throw new BusError(
        'invalid_source',
        `The path ${quote(pointer.resolvedPath)} ${pointer.reason}. Nothing was proposed.`,
      );

    const paths = pointer ? [pointer.resolvedPath] : resolution.candidates.map(({ path }) => path);
    const news = paths.filter((path) => resolution.status !== 'resolved' || path !== resolution.path);
    if (news.length === 0) return { text: describe(resolution).join('\n') };
    const store = context.env.SOURCE_RESOLVER_STORE ? configPathOf(ladder) : undefined;
    const proposal = await mailProposal(context, role, news.slice(0, MAX_PROPOSED), store);
    return { text: [...describe({ ...resolution, dialog: null }), proposal].join('\n') };
  },
});

function describe({ role, stage, status, source: found, path, message, candidates, dialog }: Resolution): string[] {
  const fit = (text: string): string => {
    const start = cutToFit(text, PART_BYTES);
    return start === text ? text : `${start}… (cut short; narrow the query)`;
  };
  return [
    fit(`${role}: ${status}, at stage ${stage}. ${message}`),
    ...(path === null ? [] : [fit(`Path: ${JSON.stringify(path)}`)]),
    ...(found && path === null ? [fit(`Source: ${JSON.stringify(found)}`)] : []),
    ...(candidates.length > 0 ? [fit(`Candidates: ${JSON.stringify(candidates.map((one) => one.path))}`)] : []),
    ...(dialog ? [`Ask your user: ${dialog.where} ${dialog.ifUnknown} Then call this again with "propose".`] : []),
  ];
}

async function mailProposal(
  { bus, options, folder }: ToolContext,
  role: string,
  paths: string[],
  store?: string,
): Promise<string> {
  const confirm = `crewline source confirm${store === undefined ? '' : ` --store ${shellQuote(store)}`}`;
  // A line break would carry a part of the command out of its block.
  const commands = paths
    .filter((path) => !/[\p{Cc}\u2028\u2029]/u.test(path))
    .map((path) => `    ${confirm} ${role.startsWith('-') ? '-- ' : ''}${shellQuote(role)} ${shellQuote(path)}`);
  if (commands.length === 0) return 'Nothing was proposed: the path holds a control character.';

  // The command confirms a project's role for the project of the folder that it is run in.
  const where = isProjectRole(role) ? ` in ${quote(await folder())}` : '';
  const body = `I propose a source for ${quote(role)}. To confirm it, run ${commands.length > 1 ? 'one of these' : 'this'}${where}.\n\n${commands.join('\n')}\n`;
  const draft = { to: [OPERATOR], subject: `A source for ${role}?`, kind: 'decision' as const, body };
  try {
    const { duplicate } = await bus.send(draft, { ...options, key: `source-${hash('sha256', body)}` });
    return `The user ${duplicate ? 'already has' : 'now has'} mail with the command that confirms it. Until then your proposal is no source.`;
  } catch (error) {
    if (!isBusError(error)) throw error;
    return `The proposal could not be mailed (${error.code}). Ask your user to run: ${commands[0]?.trim() ?? ''}`;
  }
}
