import path from 'node:path';
import {
  decidingFile,
  HOOKS_OFF,
  listBlockers,
  ONLY_LISTED_TOOLS,
  SERVER_OFF,
  switchBlockers,
  TOOLS_OFF,
  type Blocker,
  type BlockerContext,
  type SettingsFile,
  type Workspace,
} from '../setup/blockers.ts';
import { hookCommand, SERVER_NAME } from '../setup/entries.ts';
import { isFields } from '../setup/fields.ts';
import { realFolder } from '../setup/locations.ts';
import { codexAdapter } from './adapter.ts';

const SERVER = ['mcp_servers', SERVER_NAME];

export function codexBlockers(context: BlockerContext, own: { config: string; hooks: string }): Blocker[] {
  const { workspace, system, read, launcher } = context;
  const managed = (name: string): SettingsFile => read(path.join(system.root, 'etc/codex', name), { isManaged: true });
  const user = read(own.config);
  const project = workspace && !isUntrusted(user, workspace) ? projectConfigs(workspace).map((file) => read(file)) : [];
  const configs = [managed('config.toml'), user, ...project, managed('managed_config.toml')];
  const requirements = managed('requirements.toml');

  return [
    ...featureBlockers(configs, requirements),
    ...switchBlockers([requirements], ['allow_managed_hooks_only'], true, HOOKS_OFF),
    ...singleHookBlockers(user, read(own.hooks), context),
    ...switchBlockers(configs, [...SERVER, 'enabled'], false, SERVER_OFF),
    ...allowlistBlockers(requirements, launcher),
    ...toolBlockers(configs),
  ];
}

/** Codex asks about a folder that it does not know, so only a refusal keeps the project's settings out. */
function isUntrusted(user: SettingsFile, { folder, root }: Workspace): boolean {
  const levelOf = (project: string): unknown => user.get(['projects', project, 'trust_level']);
  return (levelOf(folder) ?? levelOf(root)) === 'untrusted';
}

/** From the top of the checkout down to the folder. */
function projectConfigs({ folder, root }: Workspace): string[] {
  const parent = path.dirname(folder);
  const above = folder === root || parent === folder ? [] : projectConfigs({ folder: parent, root });
  return [...above, path.join(folder, '.codex/config.toml')];
}

/** `codex_hooks` is the feature's former name, which counts where the present one is not set. */
function featureBlockers(configs: SettingsFile[], requirements: SettingsFile): Blocker[] {
  for (const files of [[requirements], configs]) {
    for (const name of ['hooks', 'codex_hooks']) {
      const at = ['features', name];
      if (decidingFile(files, at)) return switchBlockers(files, at, false, HOOKS_OFF);
    }
  }
  return [];
}

/** Codex keeps the state of each hook under its file, its event and its position. */
function singleHookBlockers(
  user: SettingsFile,
  hooks: SettingsFile,
  { launcher, isUnattended }: BlockerContext,
): Blocker[] {
  const ours = hookCommand(launcher, codexAdapter.name);
  const spellings = new Set([hooks.path, path.join(realFolder(path.dirname(hooks.path)), path.basename(hooks.path))]);
  const installed = Object.keys(codexAdapter.events).flatMap((event) => {
    const label = event.replace(/\B[A-Z]/g, '_$&').toLowerCase();
    const positions = hooks.list(['hooks', event]).flatMap((group, groupIndex) => {
      const members: unknown[] = isFields(group) && Array.isArray(group.hooks) ? group.hooks : [];
      return members.flatMap((hook, index) =>
        isFields(hook) && hook.command === ours ? `${groupIndex}:${index}` : [],
      );
    });
    const states = [...spellings].flatMap((file) =>
      positions.map((at) => ['hooks', 'state', `${file}:${label}:${at}`]),
    );
    return states.length > 0 ? { event, states } : [];
  });

  const switchedOff = installed.flatMap(({ event, states }) =>
    states.flatMap((at) => switchBlockers([user], [...at, 'enabled'], false, `switches Crewline's ${event} hook off`)),
  );
  const untrusted = installed.filter(({ states }) => states.every((at) => !user.get([...at, 'trusted_hash'])));
  const areAll = untrusted.length === installed.length;
  // Where none is trusted yet, set-up's own steps say what to do.
  if (untrusted.length === 0 || (areAll && !isUnattended)) return switchedOff;
  if (areAll) {
    const effect = "trusts none of Crewline's hooks, so Codex runs without the guards, and in a window it stops to ask";
    return [
      ...switchedOff,
      user.blocker(['hooks', 'state'], effect, 'start codex once, and choose "Trust all and continue"'),
    ];
  }
  const effect = `does not trust Crewline's ${untrusted.map(({ event }) => event).join(', ')} hook, so Codex skips it`;
  return [...switchedOff, user.blocker(['hooks', 'state'], effect, 'trust it in Codex, under /hooks')];
}

/** Where the administrator lists servers, one runs only if both its name and its command are listed. */
function allowlistBlockers(requirements: SettingsFile, launcher: string): Blocker[] {
  if (requirements.get(['mcp_servers']) === undefined) return [];
  const command = requirements.get([...SERVER, 'identity', 'command']);
  if ((isFields(command) ? command.executable : command) === launcher) return [];
  const change = `list "${SERVER_NAME}" there, with the command ${launcher}`;
  return [requirements.blocker(['mcp_servers'], SERVER_OFF, change)];
}

function toolBlockers(configs: SettingsFile[]): Blocker[] {
  const enabled = [...SERVER, 'enabled_tools'];
  const disabled = [...SERVER, 'disabled_tools'];
  const enabling = decidingFile(configs, enabled);
  const disabling = decidingFile(configs, disabled);
  return [
    ...(enabling ? [enabling.blocker(enabled, ONLY_LISTED_TOOLS, 'remove it')] : []),
    ...listBlockers(disabling ? [disabling] : [], disabled, () => true, TOOLS_OFF),
  ];
}
