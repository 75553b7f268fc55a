import { describeStall, isHuman, RELATIONS, relationTo, type Agent } from '@crewline/protocol/wire';
import * as z from 'zod';
import { fitPage } from '../text/budget.ts';
import { fenced } from '../text/peer-text.ts';
import { defineTool } from './tool.ts';

function describe(agent: Agent, reader: Agent): string {
  const { alias, harness, presence, activity, role, lastActive } = agent;
  const relation = relationTo(reader, agent);
  if (isHuman(agent)) return `${alias}: ${relation ? RELATIONS[relation] : 'the person'}`;
  const named = (['project', 'label', 'branch', 'worktree'] as const).map(
    (field) => agent[field] && `${field} ${JSON.stringify(agent[field])}`,
  );
  const facts = [
    relation && `agent of ${agent.owner ?? ''}`,
    harness,
    presence,
    agent.stall ? describeStall(agent.stall) : activity,
    agent.died && 'has died',
    agent.paused && 'paused',
    role && `role ${role}`,
    ...named,
    lastActive && `active ${lastActive.slice(0, 16)}Z`,
  ];
  return `${alias}: ${facts.filter(Boolean).join(', ')}`;
}

export const agents = defineTool({
  name: 'agents',
  description:
    "Your own alias, and the agents that you can write to, your project's first, each with its harness and branch.",
  readOnly: true,
  input: { all: z.boolean().optional().describe('Include those who left'), cursor: z.string().optional() },
  async run(input, { bus, alias, options }) {
    const { agent: reader } = await bus.whoami({}, options);
    const text = await fitPage(
      100,
      (limit) => bus.agents({ ...input, limit }, options),
      (page) => `You are ${alias}. ${fenced(page.agents.map((agent) => describe(agent, reader)))}`,
    );
    return { text };
  },
});

export const label = defineTool({
  name: 'label',
  description:
    'Set your label, a second name by which your project can reach you, or your role. An empty one clears it.',
  input: { label: z.string().optional(), role: z.string().optional().describe('Puts you in the group @ROLE') },
  keepsEmpty: ['label', 'role'],
  async run({ label, role }, { bus, options }) {
    const { agent } = await bus.label({ label: label === '' ? null : label, role: role === '' ? null : role }, options);
    return {
      text: `You are ${agent.alias}, with label ${JSON.stringify(agent.label)} and role ${JSON.stringify(agent.role)}.`,
    };
  },
});
