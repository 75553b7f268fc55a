import { agents, label } from './agents.ts';
import { changes } from './changes.ts';
import { inbox } from './inbox.ts';
import { search, thread } from './look-up.ts';
import { ack, receipts } from './receipts.ts';
import { reserve } from './reserve.ts';
import { reply, send } from './send.ts';
import { source } from './source.ts';
import { task } from './task.ts';
import type { Tool } from './tool.ts';
import { value } from './value.ts';

export const tools: Tool[] = [
  agents,
  label,
  send,
  reply,
  inbox,
  ack,
  receipts,
  thread,
  search,
  task,
  reserve,
  changes,
  value,
  source,
];
