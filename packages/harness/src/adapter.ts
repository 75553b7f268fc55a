import type { Environment, Home } from '@crewline/home';
import type { Asked, Failure, Moment, PromptAnswer, StartSource } from '@crewline/protocol/wire';
import type { ProcessInfo } from './processes/process-info.ts';

export const WAKING_EXIT_CODE = 2;

/** What a harness writes on a hook's standard input. */
export type Payload = Record<string, unknown>;

/**
 * The bus hears of every moment. An edit is only checked against the reservations, a shell command only against other
 * agents' changes, an MCP call only noted, and a subagent that is about to read its conversation's mail only refused.
 */
export type HookMoment = Moment | 'edit' | 'shell' | 'mcp_call' | 'subagent_read';

/** A call of a tool that can change files. */
export interface Action {
  /** The same in the hooks before and after it. */
  id: string;
  /** The line that the shell tool is given. */
  command?: string;
  /** Where that line starts, if the call says. It may be relative. */
  folder?: string;
  /** What an edit tool is asked to change, as the harness spells it. */
  files?: string[];
  hasFailed: boolean;
}

/** A call of an MCP tool, with its input as the model gave it. */
export interface McpCall {
  tool: string;
  input: unknown;
  /** What the hooks before and after it know it by. The server is not told. */
  id?: string;
}

/** One of the conversations that share an MCP server. */
export interface Chat {
  conversation: string;
  cwd: string | undefined;
  /** The key of the process that runs its hooks. */
  process: string | undefined;
}

export interface SharedServer {
  /** The key of the process that started it. */
  parent: string | undefined;
  /** Whether its environment says who it is, so that it can work where no hooks run. */
  isNamed: boolean;
}

/** Tells the calls of a shared MCP server apart by the hooks that ran before them. */
interface ChatTracker {
  /** Notes what a hook's event says about its chat. */
  record: (home: Home, event: HookEvent, process: string | undefined) => void;
  /** The chat that made a call. Throws if that is in doubt, and gives undefined if the server calls as itself. */
  claim: (home: Home, call: McpCall, server: SharedServer) => Chat | undefined;
}

/** One thing that a run of a hook means, in words that hold for every harness. */
export interface HookEvent {
  /** The harness's own name for it. */
  name: string;
  moment: HookMoment;
  /** What an edit is about to change, or has changed, as the harness spells it. */
  files: string[];
  /** The edit or the shell command that is about to run, or has just ended. */
  action?: Action;
  /** The call of an MCP tool, on any server, that is about to run or has just ended. */
  mcpCall?: McpCall;
  conversation: string;
  cwd: string | undefined;
  source: StartSource | undefined;
  /** It is a prompt that a person wrote, not a notice of ours or of the harness's own. */
  byPerson: boolean;
  /** It is a prompt that holds a notice of ours: a wake or a continuation has arrived. */
  isNotice: boolean;
  /** The id of the subagent that it comes from. */
  subagent: string | undefined;
  /** Whether what the hook prints now can reach the model. */
  canTell: boolean;
  /** Where a plugin knows this better than the harness's process shows. */
  isHeadless?: boolean;
  /** The file in which the harness records the conversation. */
  transcript?: string;
  failure?: Failure;
  /** What a permission prompt asks. */
  asked?: Asked;
  /** After a tool, names its call as `asked` did. */
  call?: string;
  /** That call's dialog was answered with no. */
  wasRefused?: boolean;
  lastWords?: string;
}

/** What a hook has to say. */
export interface HookReply {
  /** For the model: context, or at a turn's end the reason to go on. */
  toAgent?: string;
  toUser?: string;
  /** Refuses the tool call, for this reason. */
  denial?: string;
  /** The conversation takes no part, so its plugin is to offer it no tools. */
  staysOut?: true;
}

/** How an idle conversation is made to start a turn. */
export type WakeRoute =
  /** A second hook waits in the background, and exits with `WAKING_EXIT_CODE` and the notice on stderr. */
  | { by: 'waiter' }
  /** The conversation's sentinel calls this, which may run a command or call a server. It rejects with the reason. */
  | { by: 'sentinel'; send: (wake: Wake) => Promise<unknown> };

interface Wake extends Watched {
  notice: string;
}

/** A conversation, as its sentinel knows it. */
export interface Watched {
  conversation: string;
  transcript: string | undefined;
  harness: ProcessInfo;
  /** The variables that the conversation's hooks have. */
  env: Environment;
}

/** What a harness's own files say of a conversation's latest turn. */
export interface TurnState {
  isOver: boolean;
  /** When this became so, by this machine's clock. */
  at: number;
  failure?: Failure;
  /** The dialog that is open. Null if none is, and undefined if the files would not show one. */
  dialog?: Asked | null;
}

/** Sees what no hook reports, such as Esc. */
interface TurnRecord {
  /** Every hook asks this, so it must be cheap. */
  exists: (watched: Watched) => boolean;
  read: (watched: Watched) => TurnState | undefined;
}

/** A dialog that a harness's server lets another client answer. */
export interface PromptRequest {
  asked: Asked;
  /** Aborts once anybody has answered it. */
  closed: AbortSignal;
  answer: (answer: PromptAnswer) => void;
}

/** How an answer from elsewhere reaches a prompt. */
type AnswerRoute =
  /** A second hook waits while the dialog is open, and prints this. */
  | { by: 'hook'; format: (payload: Payload, answer: PromptAnswer) => object }
  /** The sentinel follows the harness's server, if it has one, until the signal or the connection's end. */
  | {
      by: 'sentinel';
      follow: (watched: Watched, onRequest: (request: PromptRequest) => void, signal: AbortSignal) => Promise<void>;
    };

interface Sandbox {
  /** Whether the variables of a command, a hook or an MCP server say that it runs inside. */
  isDeclared: (env: Environment) => boolean;
  /** What to do about a command that it has stopped. */
  advice: string;
  /** What to do where the sandbox holds the whole harness, with its hooks and MCP servers. */
  howToStartOutside?: string;
}

/** How a running coding agent is recognised, heard from and woken. */
export interface HarnessAdapter {
  name: string;
  title: string;

  /** Variables that are set in the commands that it runs, and nowhere else. */
  markers: readonly string[];
  /** What else it tells those commands about its own run, which would mislead a harness started by one. */
  runVariables?: readonly string[];
  conversationVariable?: string;
  /** Holds another id than the conversation's in a subagent's commands. */
  threadVariable?: string;
  pidVariable?: string;
  /** Matches the path of its program or script. */
  program: RegExp;
  /** Matches the name that it gives an MCP server. */
  mcpClient: RegExp;
  /** Where one MCP server can serve several conversations: the field of `_meta` that names each call's. */
  conversationMeta?: string;
  /** The field of `_meta` that holds another id than the conversation's in a subagent's calls. */
  threadMeta?: string;
  /** Where it can serve several and no call names its own. */
  chats?: ChatTracker;
  /** One process may run many conversations, so only their ids tell them apart. */
  sharesProcess: boolean;
  isHeadless: (env: Environment, harness: ProcessInfo | undefined) => boolean;
  /** Whether that process serves terminals other than the one whose environment it has. */
  isDetached?: (harness: ProcessInfo) => boolean;
  /** Whether this is a process that it starts to run a hook or a plugin, and so not the harness itself. */
  isHelper?: (process: ProcessInfo) => boolean;
  /** A plugin takes the place of its hooks, and offers the tools. */
  hasPlugin?: boolean;
  /** For /clear it does all that it does to quit: it runs its last hook, and kills its MCP servers, after starting others. */
  endsOnClear?: boolean;
  /** It drops what any other hook has for its user. */
  tellsUserOnlyAtTurnEnd?: boolean;
  sandbox?: Sandbox;
  /** For a harness that can remove variables from what it runs, the setting that lists those to keep. */
  redactionAllowList?: string;

  /** The files and folders of a repository from which it takes settings, hooks or permissions, at any depth. */
  projectSettings: readonly string[];

  /** The events that Crewline hooks, by the harness's names. One may mean several moments, which are answered in order. */
  events: Readonly<Record<string, HookMoment | readonly HookMoment[]>>;
  /** The tools that edit files, as a hook's matcher. */
  editTools: string;
  /** The tool that runs a shell command. */
  shellTool: string;
  /** Gives one for each moment that the payload means, and none if it is none of our business. */
  readEvents: (payload: Payload) => HookEvent[];
  /** What to print as JSON, if anything. The items of a list get a line each. */
  formatReply: (event: HookEvent, reply: HookReply) => object | undefined;
  /** What to print if nothing else was, where the harness may take silence for a refusal or ask its user. */
  defaultReply?: (payload: Payload, env: Environment, findHarness: () => ProcessInfo | undefined) => object | undefined;
  /** For a conversation whose hooks have these variables. Undefined if only a person can start its next turn. */
  wakeRoute?: (env: Environment) => WakeRoute | undefined;
  /** After Esc it holds a wake back until its user's next turn. */
  holdsWakesAfterEsc?: boolean;
  turnRecord?: TurnRecord;
  /** When the usage limit that has just ended a turn will end, once the transcript says so. */
  limitEndIn?: (transcript: string) => number | undefined;
  answer?: AnswerRoute;
}
