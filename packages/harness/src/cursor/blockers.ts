import path from 'node:path';
import {
  listBlockers,
  SERVER_OFF,
  TOOLS_OFF,
  type Blocker,
  type BlockerContext,
  type SettingsFile,
} from '../setup/blockers.ts';
import { SERVER_NAME } from '../setup/entries.ts';
import { isFields } from '../setup/fields.ts';

const OUR_TOOLS = new RegExp(`^Mcp\\((\\*|${SERVER_NAME})(:.*)?\\)$`);

/** Every event that Cursor's SDK 1.0.18 accepts in hooks.json. */
const KNOWN_EVENTS = new Set([
  'afterAgentResponse',
  'afterAgentThought',
  'afterFileEdit',
  'afterMCPExecution',
  'afterShellExecution',
  'afterTabFileEdit',
  'beforeMCPExecution',
  'beforeReadFile',
  'beforeShellExecution',
  'beforeSubmitPrompt',
  'beforeTabFileRead',
  'postToolUse',
  'postToolUseFailure',
  'preCompact',
  'preToolUse',
  'sessionEnd',
  'sessionStart',
  'stop',
  'subagentStart',
  'subagentStop',
  'workspaceOpen',
]);

export function cursorBlockers(
  { env, workspace, read }: BlockerContext,
  own: { folder: string; hooks: string; cliConfig: string },
): Blocker[] {
  const folders = workspace ? [workspace.folder] : [];
  const permissions = [own.cliConfig, ...folders.map((folder) => path.join(folder, '.cursor/cli.json'))];
  const disabledServers = folders.map((folder) =>
    read(path.join(env.CURSOR_DATA_DIR || own.folder, 'projects', slugOf(folder), 'mcp-disabled.json')),
  );
  return [
    ...unknownEventBlockers(read(own.hooks)),
    ...listBlockers(disabledServers, [], (name) => name === SERVER_NAME, SERVER_OFF),
    ...listBlockers(
      permissions.map((file) => read(file)),
      ['permissions', 'deny'],
      (rule) => OUR_TOOLS.test(String(rule)),
      TOOLS_OFF,
    ),
  ];
}

function unknownEventBlockers(hooks: SettingsFile): Blocker[] {
  const events = hooks.get(['hooks']);
  const effect =
    'is not an event that Cursor is known to have, and Cursor runs no hook of a file with an unknown event';
  return Object.keys(isFields(events) ? events : {})
    .filter((event) => !KNOWN_EVENTS.has(event))
    .map((event) => hooks.blocker(['hooks', event], effect, 'correct or remove it, unless your Cursor has that event'));
}

/** The name of the folder in which Cursor's CLI keeps a project's state. */
function slugOf(folder: string): string {
  return folder.replace(/[^a-zA-Z0-9]+/g, '-').replace(/^-|-$/g, '');
}
