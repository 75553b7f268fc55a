import * as z from 'zod';
import { activitySchema, agentSchema } from '../schemas/agent.ts';
import {
  failureSchema,
  momentSchema,
  noticeSchema,
  paneSchema,
  placeSchema,
  startSourceSchema,
} from '../schemas/conversation.ts';
import { messageSummarySchema } from '../schemas/message.ts';
import { needSchema, stalledSchema } from '../schemas/need.ts';
import { askedSchema, promptKindSchema } from '../schemas/prompt.ts';
import { taskSummarySchema } from '../schemas/task.ts';
import { durationSchema, referenceSchema, textSchema, timeSchema } from '../schemas/text.ts';
import { LIMITS } from '../wire/limits.ts';

const flag = (meaning: string): z.ZodDefault<z.ZodBoolean> => z.boolean().default(false).describe(meaning);

const holdingFields = {
  tasks: z.array(z.object({ id: z.string(), status: z.string() })),
  patterns: z.array(z.string()),
  hasReadyTask: z.boolean(),
};

export const attentionOperations = {
  report: {
    summary: "Report a moment of the caller's conversation, joining if need be, and learn what to tell its agent",
    input: z.strictObject({
      moment: momentSchema,
      source: startSourceSchema.optional(),
      canTell: flag('Whether an answer can reach the model now'),
      byPerson: flag("The prompt is a person's"),
      subagent: referenceSchema
        .optional()
        .describe("The subagent that it comes from, which takes none of its parent's notices"),
      sharesProcess: flag("The harness's process may run other conversations too"),
      reportsPermission: flag('The harness reports its permission prompts'),
      sentinelWakes: flag('The sentinel has a way to wake this conversation'),
      cannotBeWoken: flag('Nothing can start its next turn but a person'),
      wasRefused: flag('The dialog for this call was answered with no'),
      takesWakes: flag('The conversation can be woken after this interrupt'),
      isWatched: flag('The sentinel can see a turn end for which no hook runs'),
      failure: failureSchema.optional(),
      asked: askedSchema.optional().describe('What a permission prompt asks'),
      call: referenceSchema.optional().describe('After a tool, names its call'),
      lastWords: textSchema.max(LIMITS.lastWordsLength).optional(),
      place: placeSchema.optional(),
      pane: paneSchema.optional(),
    }),
    output: z.object({
      alias: z.string().nullable().describe('Null if the conversation has no agent on the bus now'),
      briefing: z
        .object({
          project: z.string().nullable(),
          role: z.string().nullable(),
          label: z.string().nullable(),
          peers: z.array(agentSchema),
          peerCount: z.number(),
          ...holdingFields,
          leftBehind: z
            .array(z.object({ alias: z.string(), label: z.string().nullable(), tasks: z.array(z.string()) }))
            .describe('The work of agents that have died or left in this worktree'),
        })
        .nullable()
        .describe('Given when the agent should be told who it is, who else is here, and what it holds'),
      notice: noticeSchema.nullable().describe("At a turn's end, the turn should go on for it"),
      needsSentinel: z.boolean().describe('The caller should start a process that attends as the sentinel'),
      promptId: z.string().optional().describe('Of the prompt that was reported'),
    }),
  },
  observe: {
    summary: "Report what the caller's harness has done without running a hook",
    input: z.strictObject({
      turnEnded: z
        .strictObject({
          began: z.number().optional().describe('Which turn is meant. A report about an earlier one is ignored'),
          failure: failureSchema.optional(),
          lastWords: textSchema.max(LIMITS.lastWordsLength).optional(),
        })
        .optional(),
      closedPrompts: z.array(referenceSchema).max(100).default([]),
      asked: askedSchema.optional(),
      replaces: referenceSchema.optional().describe('The prompt that `asked` describes more exactly'),
    }),
    output: z.object({ promptId: z.string().optional() }),
  },
  confirmNotice: {
    summary: 'Record that a notice was put before the agent',
    input: z.strictObject({
      notice: z.strictObject({ upTo: z.number().int().min(0), scope: noticeSchema.shape.scope }).optional(),
      briefed: flag('It held the briefing'),
      continuedTurn: flag('It kept a turn going, so this mail wakes nobody again'),
    }),
    output: z.object({ notified: z.number() }),
  },
  attend: {
    summary: "Keep the caller's conversation online and follow its unread count, until another takes the same role",
    input: z.strictObject({
      role: z.enum(['sentinel', 'waiter']),
      wakes: flag('It can start a turn, and will for each `wake`'),
      pid: z.number().int().positive().optional(),
    }),
    output: z.object({
      unread: z.number(),
      wake: noticeSchema.nullable(),
      turnBegan: z.number().nullable().describe('Null unless the bus takes a turn to be running'),
      prompts: z.array(z.object({ id: z.string(), kind: promptKindSchema, subagent: z.string().optional() })),
    }),
  },
  takeTurn: {
    summary: "Spend one wake of the caller's budget on a turn that its runner is about to start",
    input: z.strictObject({}),
    output: z.object({
      granted: z.boolean(),
      retryAfter: z
        .number()
        .optional()
        .describe('Seconds until the budget has room, unless only a person can renew it'),
    }),
  },
  wakeFailed: {
    summary: 'Record that the last wake did not get through, so that it is tried again and senders are told',
    input: z.strictObject({ reason: textSchema.max(500) }),
    output: z.object({}),
  },
  pause: {
    summary: 'Switch waking off or on, for a target or for everyone; for the operator',
    input: z.strictObject({ target: referenceSchema.optional(), paused: z.boolean() }),
    output: z.object({ paused: z.boolean(), agents: z.array(agentSchema) }),
  },
  overview: {
    summary: 'Say what needs the operator, with up to 100 of each kind',
    input: z.strictObject({}),
    output: z.object({
      needs: z.array(needSchema).describe('What waits for an act of the caller, most urgent first'),
      recovering: z.array(stalledSchema).describe('The stalled agents that the bus will wake again by itself'),
      unread: z.number().describe("The operator's"),
      online: z.number(),
      working: z.number(),
      atPrompt: z.array(z.string()).describe('The agents that are stopped at a permission prompt'),
      stuck: z.array(taskSummarySchema).describe('The tasks that need input or are blocked'),
      lapsed: z.array(z.object({ alias: z.string(), message: messageSummarySchema })).describe('Within the last day'),
      dead: z
        .array(z.object({ crew: z.string(), alias: z.string(), ending: z.string() }))
        .describe('Of crews that are up'),
    }),
  },
  log: {
    summary: 'Report on a stretch of time: what needs the caller, what was finished, and what is stuck; for a person',
    input: z.strictObject({ since: durationSchema.default('8h').describe('How far back to look') }),
    output: z.object({
      since: timeSchema,
      needs: z.array(needSchema),
      tasks: z
        .array(taskSummarySchema.extend({ whyStuck: z.string().optional() }))
        .describe('Those that ended in that time, and all that are unfinished'),
      more: z.boolean().describe('Some tasks are left out'),
      agents: z
        .array(agentSchema.extend({ secondsAtLimit: z.number() }))
        .describe('Those that were there in that time'),
    }),
  },
  timeline: {
    summary: "Say when each of the caller's agents was working, waiting or stalled; for a person",
    input: z.strictObject({ since: durationSchema.default('8h').describe('How far back to look') }),
    output: z.object({
      since: timeSchema.describe('Later than was asked for, if the journal is pruned or too long to read'),
      until: timeSchema,
      agents: z.array(
        z.object({
          alias: z.string(),
          periods: z
            .array(z.object({ activity: activitySchema, from: timeSchema, to: timeSchema }))
            .describe('Between two of them it was offline, or reported nothing'),
        }),
      ),
    }),
  },
  standing: {
    summary: 'Say how the caller stands. It is no sign of life, so polling it renews no lease',
    input: z.strictObject({}),
    output: z.object({ agent: agentSchema, ...holdingFields }),
  },
  nudge: {
    summary: 'Say where and what to type to make an agent look at its mail, or refuse; for the operator',
    input: z.strictObject({ target: referenceSchema }),
    output: z.object({ agent: agentSchema, pane: paneSchema, process: z.string(), notice: noticeSchema }),
  },
};
