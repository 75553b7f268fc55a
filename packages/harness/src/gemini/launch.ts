import { textField } from '../hooks/common-dialect.ts';
import type { Launch, LaunchRequest, TurnReport } from '../launch/launch.ts';
import { withStandingWait } from '../launch/prompt-text.ts';
import { callText, commandsOf, grantsOf, newConversationId, recordsIn } from '../launch/worker.ts';
import { THIS_SYSTEM } from '../setup/blockers.ts';
import { isFields } from '../setup/fields.ts';
import type { Fields } from '../setup/installer.ts';
import { trustOf } from './trust.ts';

/**
 * Needs set-up. Gemini takes a server from no flag, skips a settings file named by a variable unless root owns it,
 * and in another home would lose the user's sign-in and policies.
 */
export function launchGemini({ mode, prompt, args, env, worker }: LaunchRequest): Launch {
  const isTrusted = (folder: string): boolean | undefined =>
    worker && trustOf(folder, { env, system: THIS_SYSTEM, read: worker.readSettings }).isTrusted;
  // Claude and Codex trust a worktree as they do its repository. Gemini goes by the path alone, so it must be told.
  const ownTrust = worker && isTrusted(worker.folder);
  const inheritsTrust = worker !== undefined && ownTrust === undefined && isTrusted(worker.checkout) === true;
  const trust: Launch['env'] = inheritsTrust ? { GEMINI_CLI_TRUST_WORKSPACE: 'true' } : {};
  const common = { env: trust, files: {}, needsSetup: true };
  if (mode === 'turn' && worker) {
    const conversation = worker.conversation ?? newConversationId();
    const session = [worker.conversation === undefined ? '--session-id' : '--resume', conversation];
    // Its edit tools reach only its own folder.
    const edits = args.some((arg) => /^(-y$|--yolo|--approval-mode)/.test(arg)) ? [] : ['--approval-mode', 'auto_edit'];
    const commands = commandsOf(worker.check).map((each) => `--allowed-tools=run_shell_command(${each})`);
    const mayRun = ownTrust === true || inheritsTrust || args.includes('--skip-trust');
    return {
      ...common,
      command: ['gemini', ...args, ...edits, ...commands, ...session, '--output-format', 'stream-json', '-p', prompt],
      grants: [...grantsOf(worker.check), 'trust that worktree as you do this folder'],
      refusal: mayRun ? undefined : 'It does not trust this folder. Start gemini here once, and trust the folder.',
      conversation,
      readTurn,
    };
  }
  return mode === 'turn'
    ? { ...common, command: ['gemini', ...args, '-p', prompt] }
    : { ...common, command: ['gemini', ...args, '-i', withStandingWait(prompt)] };
}

function readTurn(output: string): TurnReport {
  const records = recordsIn(output);
  const deniedIds = new Set(records.filter(isDenial).map((result) => result.tool_id));
  const lastCall = records.findLastIndex(({ type }) => type === 'tool_result');
  return {
    isLost: records.length === 0 && output.includes('Error resuming session'),
    denied: records
      .filter((call) => call.type === 'tool_use' && deniedIds.has(call.tool_id))
      .map((call) => callText(call.tool_name, call.parameters)),
    // Its words come in pieces.
    lastWords: records
      .slice(lastCall + 1)
      .filter(({ role }) => role === 'assistant')
      .map((piece) => (typeof piece.content === 'string' ? piece.content : ''))
      .join(''),
  };
}

/** A tool that no rule allows at all is not even offered, and a path outside the folder counts as a bad argument. */
function isDenial({ type, error }: Fields): boolean {
  return (
    type === 'tool_result' &&
    isFields(error) &&
    (['policy_violation', 'tool_not_registered'].includes(textField(error, 'type') ?? '') ||
      /Path not in workspace/.test(textField(error, 'message') ?? ''))
  );
}
