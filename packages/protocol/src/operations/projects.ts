import { z } from 'zod';
import { projectNameSchema } from '../schemas/agent.ts';
import { textSchema } from '../schemas/text.ts';
import { LIMITS } from '../wire/limits.ts';

const projectSchema = z.object({
  name: z.string(),
  key: z.string().nullable().describe('Null until a repository has claimed the name'),
});

export const projectOperations = {
  projects: {
    summary: 'List the projects that the caller may see, by name',
    input: z.strictObject({}),
    output: z.object({
      projects: z.array(projectSchema.extend({ agents: z.number().describe('How many have not left') })),
      current: z.string().nullable().describe("The project of the caller's folder, which may not be stored yet"),
    }),
  },
  addProject: {
    summary: 'Make a project with this key, or give the key to a project that has none',
    input: z.strictObject({ name: projectNameSchema, key: textSchema.min(1).max(2 * LIMITS.pathLength) }),
    output: z.object({ project: projectSchema }),
  },
};
