import type { CallName, Output, ParsedInput, StreamName } from '@crewline/protocol';
import { createToken, ownToken, revokeToken, tokens } from './access/issue-tokens.ts';
import { setWakers, wakers } from './access/wakers.ts';
import { attach } from './agents/attach.ts';
import { leave } from './agents/departure.ts';
import { join } from './agents/join.ts';
import { agents } from './agents/list-agents.ts';
import { addProject, projects } from './agents/manage-projects.ts';
import { label, whoami } from './agents/profile.ts';
import { crossIn } from './amq/cross-in.ts';
import { exportMail } from './amq/export-mail.ts';
import { admitHandles } from './amq/handles.ts';
import { importMail } from './amq/import-mail.ts';
import { linkWork, reportLink } from './amq/link-work.ts';
import { linkRoot, links, unlinkRoot } from './amq/links.ts';
import { attend } from './attention/attend.ts';
import { confirmNotice } from './attention/confirm-notice.ts';
import { nudge } from './attention/nudge.ts';
import { overview } from './attention/overview.ts';
import { pause } from './attention/pause.ts';
import { standing } from './attention/standing.ts';
import { takeTurn } from './attention/take-turn.ts';
import { wakeFailed } from './attention/wake.ts';
import { report } from './conversations/report.ts';
import { endMember } from './crews/end-crew.ts';
import { crew, crews } from './crews/read-crews.ts';
import { startCrew } from './crews/start-crew.ts';
import { reportCrew, stopCrew, superviseCrew } from './crews/supervise.ts';
import type { Call, Runtime } from './engine/runtime.ts';
import { events, journal } from './events/follow-events.ts';
import { inbox } from './mail/inbox.ts';
import { ack, markRead } from './mail/mark.ts';
import { messageFile, messages, thread } from './mail/read.ts';
import { receipts } from './mail/receipts.ts';
import { reply } from './mail/reply.ts';
import { search } from './mail/search.ts';
import { sendFile } from './mail/send-file.ts';
import { send } from './mail/send.ts';
import { threads } from './mail/threads.ts';
import { prune } from './pruning/prune.ts';
import { checkEdit, confirmEdit } from './reservations/check-edit.ts';
import { reservations } from './reservations/list-reservations.ts';
import { release } from './reservations/release.ts';
import { reserve } from './reservations/reserve.ts';
import { resolve } from './targets/resolve-targets.ts';
import { createTask } from './tasks/create-task.ts';
import { claimTask, reassignTask, releaseTask, updateTask } from './tasks/move-task.ts';
import { orderTask } from './tasks/order-task.ts';
import { task, tasks } from './tasks/read-tasks.ts';
import { trace } from './trace/trace.ts';
import { deleteValue, setValue, value, values } from './values/values.ts';
import { addVault, removeVault, vaults } from './vaults/register.ts';
import { reportNote } from './vaults/report-note.ts';
import { reportVault, serveVault, vaultNotes, vaultWork } from './vaults/serve-vault.ts';
import { submitVaultCommand, vaultCommand } from './vaults/submit-command.ts';

type Handlers = {
  [N in CallName]: (runtime: Runtime, input: ParsedInput<N>, call: Call) => Promise<Output<N>>;
} & {
  [N in StreamName]: (runtime: Runtime, input: ParsedInput<N>, call: Call) => AsyncIterable<Output<N>>;
};

export const handlers: Handlers = {
  join,
  attach,
  agents,
  whoami,
  label,
  leave,
  resolve,
  projects,
  addProject,
  send,
  sendFile,
  reply,
  inbox,
  messages,
  messageFile,
  markRead,
  ack,
  receipts,
  trace,
  threads,
  thread,
  search,
  report,
  confirmNotice,
  attend,
  wakeFailed,
  takeTurn,
  pause,
  overview,
  standing,
  nudge,
  createTask,
  tasks,
  task,
  claimTask,
  updateTask,
  releaseTask,
  reassignTask,
  orderTask,
  reserve,
  reservations,
  release,
  checkEdit,
  confirmEdit,
  values,
  value,
  setValue,
  deleteValue,
  addVault,
  vaults,
  removeVault,
  submitVaultCommand,
  vaultCommand,
  serveVault,
  vaultNotes,
  vaultWork,
  reportVault,
  reportNote,
  startCrew,
  crews,
  crew,
  stopCrew,
  superviseCrew,
  reportCrew,
  endMember,
  admitHandles,
  importMail,
  exportMail,
  linkRoot,
  links,
  unlinkRoot,
  linkWork,
  reportLink,
  crossIn,
  createToken,
  tokens,
  revokeToken,
  ownToken,
  wakers,
  setWakers,
  prune,
  journal,
  events,
};
