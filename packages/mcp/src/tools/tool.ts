import type { Environment } from '@crewline/home';
import { BusError, type Bus, type CallOptions } from '@crewline/protocol/wire';
import type * as z from 'zod';
import type { MailReader, Shown } from '../session/mail-reader.ts';
import type { Senders } from '../session/senders.ts';
import { toolInput } from './tool-input.ts';

/** Some harnesses give up on a call after a minute. */
export const MAX_WAIT_SECONDS = 45;

export interface Located {
  patterns: string[];
  worktree: string;
  ignoreCase?: true;
}

export interface ToolContext {
  bus: Bus;
  alias: string;
  /** For every call of the bus: who calls, and when to give up. */
  options: CallOptions;
  reader: MailReader;
  senders: Senders;
  /** Mail that a subagent is shown stays unread for its conversation. */
  isSubagent: boolean;
  env: Environment;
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
  input: z.ZodType;
  /** The tool's name for each field that the bus calls something else, so that an error names what the model wrote. */
  fieldNames?: Record<string, string>;
  readOnly?: true;
  run: (input: Input, context: ToolContext) => Promise<ToolResult>;
}

export function defineTool<Shape extends z.ZodRawShape>(
  tool: Omit<Tool<z.output<z.ZodObject<Shape>>>, 'input'> & {
    input: Shape;
    /** The optional fields in which an empty text has a meaning of its own. */
    keepsEmpty?: (keyof Shape & string)[];
  },
): Tool {
  return { ...tool, input: toolInput(tool.input, tool.keepsEmpty) };
}

/** Too long a wait is shortened, not refused. */
export function waitSeconds(asked: number | undefined): number {
  return Math.max(0, Math.min(asked ?? 0, MAX_WAIT_SECONDS));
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

/** A 0, a false or an empty text in another action's field asks for nothing, and passes. */
export function onlyFields(input: { action: string }, taken: readonly string[]): void {
  const [stray] =
    Object.entries(input).find(([field, value]) => field !== 'action' && !taken.includes(field) && value) ?? [];
  if (stray !== undefined)
    throw new BusError('invalid_input', `The action ${input.action} takes no "${stray}", only ${taken.join(', ')}.`);
}
