import type * as z from 'zod';
import type { routes } from '../wire/routes.ts';
import { accessOperations } from './access.ts';
import { agentOperations } from './agents.ts';
import { amqOperations } from './amq.ts';
import { attentionOperations } from './attention.ts';
import { changeOperations } from './changes.ts';
import { crewOperations } from './crews.ts';
import { journalOperations } from './journal.ts';
import { landingOperations } from './landing.ts';
import { projectOperations } from './projects.ts';
import { planOperations } from './plans.ts';
import { promptOperations } from './prompts.ts';
import { readingOperations } from './reading.ts';
import { runnerOperations } from './runners.ts';
import { sendingOperations } from './sending.ts';
import { sharingOperations } from './sharing.ts';
import { taskOperations } from './tasks.ts';
import { upkeepOperations } from './upkeep.ts';
import { vaultOperations } from './vaults.ts';
import { webOperations } from './web.ts';

interface Operation {
  summary: string;
  input: z.ZodObject;
  /** The answer, or each item of a stream. */
  output: z.ZodType;
}

export const operations = {
  ...agentOperations,
  ...projectOperations,
  ...sendingOperations,
  ...readingOperations,
  ...attentionOperations,
  ...promptOperations,
  ...planOperations,
  ...taskOperations,
  ...sharingOperations,
  ...changeOperations,
  ...landingOperations,
  ...runnerOperations,
  ...vaultOperations,
  ...crewOperations,
  ...amqOperations,
  ...accessOperations,
  ...webOperations,
  ...upkeepOperations,
  ...journalOperations,
} satisfies Record<keyof typeof routes, Operation>;
