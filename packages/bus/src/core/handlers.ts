import { createSignInLink, devices, revokeDevice, signIn } from './access/devices.ts';
import { createToken, ownToken, revokeToken, tokens } from './access/issue-tokens.ts';
import { setWakers, wakers } from './access/wakers.ts';
import { attach } from './agents/attach.ts';
import { leave } from './agents/departure.ts';
import { join } from './agents/join.ts';
import { agents } from './agents/list-agents.ts';
import { addProject, projects } from './agents/manage-projects.ts';
import { label, whoami } from './agents/profile.ts';
import { runAgent, stopAgent } from './agents/runners.ts';
import { attend } from './attention/attend.ts';
import { confirmNotice } from './attention/confirm-notice.ts';
import { nudge } from './attention/nudge.ts';
import { pause } from './attention/pause.ts';
import { standing } from './attention/standing.ts';
import { takeTurn } from './attention/take-turn.ts';
import { wakeFailed } from './attention/wake.ts';
import { changes } from './changes/list-changes.ts';
import { reportChanges } from './changes/report-changes.ts';
import { report } from './conversations/report.ts';
import { events, journal } from './events/follow-events.ts';
import { checkEdit, confirmEdit } from './files/check-edit.ts';
import { reservations } from './files/list-reservations.ts';
import { release } from './files/release.ts';
import { reserve } from './files/reserve.ts';
import { inbox } from './mail/inbox.ts';
import { ack, markRead } from './mail/mark.ts';
import { messageFile, messages, thread } from './mail/read.ts';
import { receipts } from './mail/receipts.ts';
import { reply } from './mail/reply.ts';
import { search } from './mail/search.ts';
import { sendFile } from './mail/send-file.ts';
import { send } from './mail/send.ts';
import { threads } from './mail/threads.ts';
import { importPlan } from './plans/import-plan.ts';
import { answerPrompt, awaitAnswer, prompts } from './prompts/answer-prompt.ts';
import type { Handlers } from './runtime.ts';
import { log } from './status/log.ts';
import { observe } from './status/observe.ts';
import { overview } from './status/overview.ts';
import { timeline } from './status/timeline.ts';
import { resolve } from './targets/resolve-targets.ts';
import { commentOnTask } from './tasks/comment-on-task.ts';
import { createTask } from './tasks/create-task.ts';
import { editTask } from './tasks/edit-task.ts';
import { reportLanding } from './tasks/landing/report-landing.ts';
import { landingQueue, serveLanding } from './tasks/landing/serve-landing.ts';
import { claimTask, reassignTask, releaseTask, updateTask } from './tasks/move-task.ts';
import { orderTask } from './tasks/order-task.ts';
import { task, tasks } from './tasks/read-tasks.ts';
import { approveTask, reworkTask } from './tasks/review/answer-review.ts';
import { trace } from './trace/trace.ts';
import { deleteValue, setValue, value, values } from './values/values.ts';

export const coreHandlers = {
  join,
  attach,
  runAgent,
  stopAgent,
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
  log,
  timeline,
  observe,
  prompts,
  answerPrompt,
  awaitAnswer,
  standing,
  nudge,
  createTask,
  importPlan,
  editTask,
  commentOnTask,
  tasks,
  task,
  claimTask,
  updateTask,
  approveTask,
  reworkTask,
  serveLanding,
  landingQueue,
  reportLanding,
  releaseTask,
  reassignTask,
  orderTask,
  reserve,
  reservations,
  release,
  checkEdit,
  confirmEdit,
  changes,
  reportChanges,
  values,
  value,
  setValue,
  deleteValue,
  createToken,
  tokens,
  revokeToken,
  ownToken,
  createSignInLink,
  signIn,
  devices,
  revokeDevice,
  wakers,
  setWakers,
  journal,
  events,
} satisfies Partial<Handlers>;
