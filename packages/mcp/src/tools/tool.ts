import { BusError, type Bus, type CallOptions } from '@crewline/protocol/wire';
import * as z from 'zod';
import type { MailReader, Shown } from '../session/mail-reader.ts';
import type { Senders } from '../session/senders.ts';

/** Some harnesses give up on a call after a minute. */
export const LONGEST_WAIT_SECONDS = 45;

export interface Located {
  patterns: string[];
  worktree: string;
}

export interface ToolContext {
  bus: Bus;
  alias: string;
  /** For every call of the bus: who calls, and when to give up. */
  options: CallOptions;
  reader: MailReader;
  senders: Senders;
  env: Record<string, string | undefined>;
  /** Where the agent works. */
  folder: () => Promise<string>;
  /** Reads paths and globs as the agent means them. */
  locate: (typed: string[]) => Promise<Located>;
}

export interface ToolResult {
  text: string;
  /** Marked read after the result has been written out. */
  shown?: Shown[];
}

export interface Tool<Input = never> {
  name: string;
  description: string;
  /** Flat, since some harnesses reject references and unions. */
  input: z.ZodObject;
  readOnly?: true;
  run: (input: Input, context: ToolContext) => Promise<ToolResult>;
}

export function defineTool<Shape extends z.ZodRawShape>(
  tool: Omit<Tool<z.output<z.ZodObject<Shape>>>, 'input'> & { input: Shape },
): Tool {
  return { ...tool, input: z.strictObject(tool.input) };
}

/** Too long a wait is shortened, not refused. */
export function waitSeconds(asked: number | undefined): number {
  return Math.max(0, Math.min(asked ?? 0, LONGEST_WAIT_SECONDS));
}

// A flat schema cannot say which of a tool's actions takes which field, so these two do.

export function required<I extends { action: string }, K extends keyof I & string>(
  input: I,
  field: K,
): NonNullable<I[K]> {
  const value = input[field];
  if (value === undefined || value === null)
    throw new BusError('invalid_input', `The action ${input.action} needs the field "${field}".`);
  return value;
}

export function onlyFields(input: { action: string }, taken: readonly string[]): void {
  const stray = Object.keys(input).find((field) => field !== 'action' && !taken.includes(field));
  if (stray !== undefined)
    throw new BusError('invalid_input', `The action ${input.action} takes no "${stray}", only ${taken.join(', ')}.`);
}
