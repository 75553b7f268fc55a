import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { locateHome } from '@crewline/home';
import { expect, onTestFinished, test } from 'vitest';
import { planSetup, reportOf } from './index.ts';

/** Plugins are read from beside it. */
const SCRIPT = path.resolve(import.meta.dirname, '../../../../apps/cli/dist/crewline.cjs');

/** The report for a harness that is started in shop/src. In the files, `ROOT` stands for the scratch folder. */
function report(name, files, platform = 'linux') {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'crewline-')));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  for (const [file, content] of Object.entries(files)) {
    const text = typeof content === 'string' ? content : JSON.stringify(content);
    fs.mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    fs.writeFileSync(path.join(root, file), text.replaceAll('ROOT', root));
  }
  const env = { HOME: root, CREWLINE_HOME: `${root}/home` };
  const plan = planSetup({
    home: locateHome(env),
    env,
    installation: { node: '/node', script: SCRIPT },
    names: [name],
    isRemoval: false,
    workspace: { folder: `${root}/shop/src`, root: `${root}/shop` },
    system: { root, platform },
  });
  return JSON.parse(JSON.stringify(reportOf(plan).harnesses[0]).replaceAll(`${root}/`, ''));
}

const LAUNCHER = 'ROOT/home/bin/crewline';
const CLAUDE = '.claude/settings.json';
const CLAUDE_MANAGED = 'etc/claude-code/managed-settings.json';
const CODEX = '.codex/config.toml';
const CODEX_REQUIRED = 'etc/codex/requirements.toml';
const CODEX_SERVER = `[mcp_servers.crewline]\ncommand = "${LAUNCHER}"\n`;
const GEMINI = '.gemini/settings.json';
const geminiServer = (more) => ({ mcpServers: { crewline: { command: LAUNCHER, ...more } } });

test.for([
  ['claude', CLAUDE, 'disableAllHooks', '\uFEFF{\r\n"disableAllHooks": true\r\n}'],
  ['claude', 'shop/.claude/settings.json', 'disableAllHooks', { disableAllHooks: true }],
  ['claude', 'shop/src/.claude/settings.local.json', 'disableAllHooks', { disableAllHooks: true }],
  ['claude', 'etc/claude-code/managed-settings.d/10-hooks.json', 'disableAllHooks', { disableAllHooks: true }],
  ['claude', CLAUDE_MANAGED, 'allowManagedHooksOnly', { allowManagedHooksOnly: true }],
  ['claude', CLAUDE_MANAGED, 'strictPluginOnlyCustomization', { strictPluginOnlyCustomization: ['mcp'] }],
  ['claude', CLAUDE, 'env.CLAUDE_CODE_SIMPLE', { env: { CLAUDE_CODE_SIMPLE: '1' } }],
  ['claude', 'etc/claude-code/managed-mcp.json', 'mcpServers', { mcpServers: {} }],
  ['claude', CLAUDE, 'deniedMcpServers', { deniedMcpServers: [{ serverName: 'crewline' }] }],
  ['claude', CLAUDE, 'deniedMcpServers', { deniedMcpServers: [{ serverCommand: [LAUNCHER, 'mcp'] }] }],
  ['claude', CLAUDE_MANAGED, 'allowedMcpServers', { allowedMcpServers: [] }],
  [
    'claude',
    CLAUDE,
    'allowedMcpServers',
    { allowedMcpServers: [{ serverName: 'crewline' }, { serverCommand: ['x'] }] },
  ],
  ['claude', CLAUDE, 'permissions.deny', { permissions: { deny: ['mcp__crewline__inbox'] } }],
  [
    'claude',
    '.claude.json',
    'projects."shop".disabledMcpServers',
    { projects: { 'ROOT/shop': { disabledMcpServers: ['crewline'] } } },
  ],
  ['opencode', '.config/opencode/opencode.jsonc', 'plugins', '{ "plugins": ["-crewline"] } // mine'],
  ['opencode', 'shop/src/opencode.json', 'permissions', { permissions: [{ action: 'crewline_*', effect: 'deny' }] }],
  ['copilot', '.copilot/settings.json', 'disableAllHooks', { disableAllHooks: true }],
  ['copilot', 'shop/.github/copilot/settings.json', 'disabledMcpServers', { disabledMcpServers: ['crewline'] }],
  ['qwen', '.qwen/settings.json', 'mcp.excluded', { mcp: { excluded: ['crew*'] } }],
  ['qwen', 'etc/qwen-code/settings.json', 'agents.crossSessionMessaging', { agents: { crossSessionMessaging: false } }],
  ['pi', '.pi/agent/settings.json', 'extensions', { extensions: ['-extensions/crewline.js'] }],
  ['codex', CODEX, 'features.hooks', '[features]\nhooks = false'],
  ['codex', 'shop/.codex/config.toml', 'features.codex_hooks', 'features.codex_hooks = false'],
  ['codex', 'etc/codex/managed_config.toml', 'features.hooks', 'features.hooks = false'],
  ['codex', CODEX_REQUIRED, 'features.hooks', 'features.hooks = false'],
  ['codex', CODEX_REQUIRED, 'allow_managed_hooks_only', 'allow_managed_hooks_only = true'],
  ['codex', CODEX_REQUIRED, 'mcp_servers', 'mcp_servers.crewline.identity.command = "crewline"'],
  ['codex', CODEX, 'mcp_servers.crewline.enabled', `${CODEX_SERVER}enabled = false`],
  ['codex', CODEX, 'mcp_servers.crewline.disabled_tools', `${CODEX_SERVER}disabled_tools = ["inbox"]`],
  ['codex', CODEX, 'mcp_servers.crewline.enabled_tools', `${CODEX_SERVER}enabled_tools = ["send"]`],
  [
    'codex',
    CODEX,
    'hooks.state.".codex/hooks.json:pre_tool_use:0:0".enabled',
    '[hooks.state."ROOT/.codex/hooks.json:pre_tool_use:0:0"]\nenabled = false',
  ],
  ['gemini', GEMINI, 'hooksConfig.enabled', '// mine\n{"hooksConfig": {"enabled": false}}'],
  ['gemini', 'etc/gemini-cli/system-defaults.json', 'hooksConfig.enabled', { hooksConfig: { enabled: false } }],
  [
    'gemini',
    'shop/.gemini/settings.json',
    'hooksConfig.disabled',
    { hooksConfig: { disabled: [`${LAUNCHER} hook gemini`] } },
  ],
  ['gemini', 'etc/gemini-cli/settings.json', 'mcp.excluded', { mcp: { excluded: ['crewline'] } }],
  ['gemini', GEMINI, 'mcp.allowed', { mcp: { allowed: ['other'] } }],
  ['gemini', '.gemini/mcp-server-enablement.json', 'crewline.enabled', { crewline: { enabled: false } }],
  ['gemini', GEMINI, 'mcpServers.crewline.excludeTools', geminiServer({ excludeTools: ['inbox'] })],
  ['gemini', GEMINI, 'mcpServers.crewline.includeTools', geminiServer({ includeTools: ['send'] })],
  ['gemini', GEMINI, 'tools.exclude', { tools: { exclude: ['mcp_crewline_inbox'] } }],
  ['gemini', GEMINI, 'tools.sandbox', { tools: { sandbox: 'docker' } }],
  ['gemini', 'shop/.gemini/settings.json', 'tools.sandbox', { tools: { sandbox: { enabled: true } } }],
  ['gemini', '.gemini/trustedFolders.json', '"shop"', { ROOT: 'TRUST_FOLDER', 'ROOT/shop': 'DO_NOT_TRUST' }],
  ['cursor', '.cursor/hooks.json', 'hooks.PreToolUse', { version: 1, hooks: { PreToolUse: [] } }],
  ['cursor', 'shop/.cursor/cli.json', 'permissions.deny', { permissions: { deny: ['Mcp(crewline:*)'] } }],
])('%s is blocked by %s, at %s', ([name, file, key, content]) => {
  const { status, blockers } = report(name, { [file]: content });
  expect(status).toBe('blocked');
  expect(blockers).toMatchObject([{ file, key, message: expect.stringContaining(`${key} in ${file}`) }]);
  expect(blockers[0].fix.startsWith('Ask your administrator')).toBe(file.startsWith('etc/'));
});

test.for([
  ['claude', 'a stronger file', { [CLAUDE]: { disableAllHooks: true }, [CLAUDE_MANAGED]: { disableAllHooks: false } }],
  ['claude', 'a managed key in a file of the user', { [CLAUDE]: { allowManagedHooksOnly: true } }],
  [
    'claude',
    'allowlists that admit it together',
    { [CLAUDE]: { allowedMcpServers: [{ serverName: 'crewline' }] }, [CLAUDE_MANAGED]: { allowedMcpServers: [] } },
  ],
  ['claude', "another server's rule", { [CLAUDE]: { permissions: { deny: ['mcp__crewline2', 'Bash'] } } }],
  [
    'codex',
    'a stronger file',
    { [CODEX]: 'features.hooks = false', 'shop/.codex/config.toml': 'features.hooks = true' },
  ],
  ['codex', 'an entry that is set aside', { [CODEX]: '[mcp_servers.crewline]\ncommand = "x"\nenabled = false' }],
  ['codex', 'an allowlist that has it', { [CODEX_REQUIRED]: `mcp_servers.crewline.identity.command = "${LAUNCHER}"` }],
  [
    'codex',
    'an untrusted project',
    { [CODEX]: 'projects."ROOT/shop".trust_level = "untrusted"', 'shop/.codex/config.toml': 'features.hooks = false' },
  ],
  [
    'codex',
    "the user's own disabled hook",
    {
      '.codex/hooks.json': { hooks: { Stop: [{ hooks: [{ type: 'command', command: 'lint' }] }] } },
      [CODEX]: '[hooks.state."ROOT/.codex/hooks.json:stop:0:0"]\nenabled = false',
    },
  ],
  [
    'gemini',
    "others' names",
    { [GEMINI]: { hooksConfig: { disabled: ['lint'] }, mcp: { excluded: ['x'], allowed: [] } } },
  ],
  [
    'gemini',
    'a nearer trust',
    { '.gemini/trustedFolders.json': { ROOT: 'DO_NOT_TRUST', 'ROOT/shop': 'TRUST_FOLDER' } },
  ],
  ['gemini', 'a sandbox that is off', { [GEMINI]: { tools: { sandbox: { enabled: false, command: 'docker' } } } }],
  ['cursor', 'a known event', { '.cursor/hooks.json': { version: 1, hooks: { afterFileEdit: [] } } }],
])('%s is not blocked, given %s', ([name, , files]) => {
  expect(report(name, files)).toMatchObject({ status: 'unconfirmed', blockers: [], unreadable: [] });
});

test("Claude's local settings can switch hooks on again, and a project's shared ones cannot", () => {
  const [off, on] = [{ disableAllHooks: true }, { disableAllHooks: false }];
  expect(report('claude', { [CLAUDE]: off, 'shop/.claude/settings.local.json': on }).blockers).toEqual([]);
  const shared = { 'shop/.claude/settings.json': on, 'shop/src/.claude/settings.json': on };
  expect(report('claude', { [CLAUDE]: off, ...shared }).blockers).toMatchObject([{ file: CLAUDE }]);
});

test('a hook that Codex does not trust is named, once it trusts any', () => {
  const trusting = (events) => ({
    [CODEX]: events
      .map((event) => `[hooks.state."ROOT/.codex/hooks.json:${event}:0:0"]\ntrusted_hash = "x"\n`)
      .join(''),
  });
  const others = 'session_start user_prompt_submit pre_tool_use post_tool_use permission_request stop session_end';
  expect(report('codex', trusting(others.split(' '))).blockers).toMatchObject([
    { message: expect.stringContaining("does not trust Crewline's Interrupt hook") },
  ]);
  expect(report('codex', trusting([...others.split(' '), 'interrupt'])).blockers).toEqual([]);
});

test("on macOS the administrator's files are in the Library", () => {
  const claude = 'Library/Application Support/ClaudeCode/managed-settings.json';
  const gemini = 'Library/Application Support/GeminiCli/settings.json';
  const files = { [claude]: { disableAllHooks: true }, [gemini]: { hooksConfig: { enabled: false } } };
  expect(report('claude', files, 'darwin').blockers).toMatchObject([{ file: claude }]);
  expect(report('gemini', files, 'darwin').blockers).toMatchObject([{ file: gemini }]);
});

test('a file of another scope that cannot be read is named, and does not stop set-up', () => {
  const { unreadable, files } = report('claude', { 'shop/.claude/settings.json': '{' });
  expect(unreadable).toEqual(['shop/.claude/settings.json']);
  expect(files).toHaveLength(2);
});
