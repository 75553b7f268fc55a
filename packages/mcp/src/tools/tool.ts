import type { Bus, CallOptions } from '@crewline/protocol/wire';
import * as z from 'zod';
import type { MailReader, Shown } from '../session/mail-reader.ts';

/** Some harnesses give up on a call after a minute. */
export const LONGEST_WAIT_SECONDS = 45;

export interface ToolContext {
  bus: Bus;
  alias: string;
  /** For every call of the bus: who calls, and when to give up. */
  options: CallOptions;
  reader: MailReader;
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
