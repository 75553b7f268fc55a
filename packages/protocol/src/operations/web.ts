import * as z from 'zod';
import { deviceSchema } from '../schemas/device.ts';
import { helperAnswerSchema, helperRequestSchema } from '../schemas/helper.ts';
import { nameSchema, referenceSchema, timeSchema, waitSchema } from '../schemas/text.ts';
import { LIMITS } from '../wire/limits.ts';

const secret = z.string().min(32).max(200);

export const webOperations = {
  createSignInLink: {
    summary: 'Make a link that signs one browser in as the caller, once; for a person, outside any conversation',
    input: z.strictObject({
      url: z
        .url({ protocol: /^https?$/ })
        .max(LIMITS.pathLength)
        .describe('Where that browser reaches the daemon'),
      ancestors: z.array(referenceSchema).max(100).default([]).describe("The processes above the caller's own"),
    }),
    output: z.object({ url: z.string(), expires: timeSchema }),
  },
  signIn: {
    summary: "Use up the link whose code is the caller's token, and make the browser a device",
    input: z.strictObject({
      token: secret.describe("The device's own from now on"),
      name: nameSchema,
      replaces: secret.optional().describe('The token that this browser had, which is revoked'),
    }),
    output: z.object({ device: deviceSchema }),
  },
  devices: {
    summary: "List the browsers that are signed in as the caller, oldest first. The operator is shown everybody's",
    input: z.strictObject({ mine: z.boolean().default(false).describe("Only the caller's own") }),
    output: z.object({ devices: z.array(deviceSchema) }),
  },
  revokeDevice: {
    summary: 'Sign a browser out, and end the streams that it has open',
    input: z.strictObject({ id: referenceSchema }),
    output: z.object({ device: deviceSchema }),
  },
  serveWeb: {
    summary: "Serve the station on this daemon's loopback, now and after each restart",
    input: z.strictObject({ port: z.number().int().min(1).max(65535).optional() }),
    output: z.object({ url: z.string() }),
  },
  stopWeb: {
    summary: "Sign out the caller's browsers and end their helper. For the operator, also stop serving on loopback",
    input: z.strictObject({}),
    output: z.object({ signedOut: z.number() }),
  },
  serveHelper: {
    summary: "Take the requests of the caller's browsers, until another helper of the caller takes over",
    input: z.strictObject({ harnesses: z.array(nameSchema).max(100).describe('Those that it could start') }),
    output: z.object({ requests: z.array(z.object({ id: z.string(), request: helperRequestSchema })) }),
  },
  helper: {
    summary: "Say whether the caller's helper is running",
    input: z.strictObject({}),
    output: z.object({ isRunning: z.boolean(), harnesses: z.array(z.string()) }),
  },
  askHelper: {
    summary: "Have the caller's helper read a diff, or hand a task over",
    input: z.strictObject({ request: helperRequestSchema, wait: waitSchema }),
    output: helperAnswerSchema,
  },
  answerAsHelper: {
    summary: 'Answer a request that a helper has taken',
    input: z.strictObject({ id: referenceSchema, answer: helperAnswerSchema }),
    output: z.object({}),
  },
};
