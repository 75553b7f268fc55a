import { OPERATOR, type Agent } from '@crewline/protocol/wire';
import * as z from 'zod';
import { fitPage } from '../text/budget.ts';
import { Fence } from '../text/peer-text.ts';
import { defineTool } from './tool.ts';

function describe({ alias, project, label, role, presence }: Agent): string {
  if (alias === OPERATOR) return `${alias}: the person`;
  const facts = [
    presence,
    `project ${JSON.stringify(project)}`,
    role && `role ${role}`,
    label && `label ${JSON.stringify(label)}`,
  ];
  return `${alias}: ${facts.filter(Boolean).join(', ')}`;
}

export const agents = defineTool({
  name: 'agents',
  description: "Your own alias, and the agents that you can write to, your project's first.",
  readOnly: true,
  input: { all: z.boolean().optional().describe('Include those who left'), cursor: z.string().optional() },
  async run(input, { bus, alias, options }) {
    const fence = new Fence();
    const text = await fitPage(
      100,
      (limit) => bus.agents({ ...input, limit }, options),
      (page) => `You are ${alias}. ${fence.legend}\n${fence.around(page.agents.map(describe).join('\n'))}`,
    );
    return { text };
  },
});
