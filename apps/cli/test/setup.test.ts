import fs from 'node:fs';
import path from 'node:path';
import { firedMarker, locateHome } from '@crewline/home';
import { describe, expect, test } from 'vitest';
import { doctor, pretending } from './support/doctor.ts';
import { createWorld, CREWLINE } from './support/world.ts';

const ALL = ['claude', 'codex', 'gemini', 'cursor'];
const THEIR_HOOK = { matcher: 'x', hooks: [{ type: 'command', command: 'lint' }] };

/** A world with these files in its HOME, and a PATH that holds Node and no harness. */
function setupWorld(files = {}, env = {}) {
  const world = createWorld();
  const at = (name) => path.join(world.root, name);
  Object.assign(world.env, { PATH: at('bin') }, typeof env === 'function' ? env(at) : env);
  fs.mkdirSync(at('bin'));
  fs.symlinkSync(process.execPath, at('bin/node'));
  const home = locateHome(world.env);

  const read = (name) => fs.readFileSync(at(name), 'utf8');
  function write(name, content, options) {
    fs.mkdirSync(path.dirname(at(name)), { recursive: true });
    const isText = typeof content === 'string' || Buffer.isBuffer(content);
    fs.writeFileSync(at(name), isText ? content : `${JSON.stringify(content, undefined, 2)}\n`, options);
  }
  for (const [name, content] of Object.entries(files)) write(name, content);

  /** Every file, folder and link outside Crewline's home. */
  function snapshot() {
    const names = fs.readdirSync(world.root, { recursive: true }).filter((name) => !/^(home|bin|shop)/.test(name));
    return Object.fromEntries(
      names.map((name) => {
        const stats = fs.lstatSync(at(name));
        return [name, [stats.mode, stats.isFile() ? fs.readFileSync(at(name), 'latin1') : undefined]];
      }),
    );
  }
  return {
    ...world,
    launcher: home.launcher,
    at,
    read,
    write,
    snapshot,
    parsed: (name) => JSON.parse(read(name)),
    edit(name, change) {
      const content = JSON.parse(read(name));
      change(content);
      write(name, content);
    },
    fire: (harness) => write(path.relative(world.root, firedMarker(home, harness)), ''),
    setup: (...args) => world.json(['setup', '--yes', ...args]),
    remove: (...args) => world.json(['setup', '--yes', '--remove', ...args]),
  };
}

const namesIn = ({ harnesses }) => harnesses.map(({ name }) => name);

describe('what it adds', () => {
  test('each harness gets the server, the hooks and the approval, and no daemon starts', async () => {
    const { setup, parsed, read, launcher, bus } = setupWorld();
    await setup(...ALL);
    const server = { command: launcher, args: ['mcp'] };
    const hooks = (events, entry) =>
      Object.fromEntries(events.split(' ').map((event, index) => [event, [entry(index === 0 ? 7 : 3)]]));
    const group = (args, timeout, more) => ({
      hooks: [{ type: 'command', command: `${launcher} hook ${args}`, timeout, ...more }],
    });

    const claude = hooks(
      'SessionStart UserPromptSubmit PostToolUse PostToolUseFailure PermissionRequest Stop StopFailure SessionEnd',
      (seconds) => group('claude', seconds),
    );
    const rewake = { asyncRewake: true, rewakeMessage: expect.any(String), rewakeSummary: expect.any(String) };
    claude.PreToolUse = [{ matcher: 'Write|Edit|MultiEdit|NotebookEdit', ...group('claude', 3) }];
    for (const event of ['SessionStart', 'UserPromptSubmit', 'Stop', 'StopFailure'])
      claude[event].push(group('claude --wait', 2_000_000, rewake));
    claude.PermissionRequest.push(group('claude --answer', 2_000_000));
    claude.PreToolUse.push(
      { matcher: 'Bash', ...group('claude --shell', 120) },
      { matcher: 'mcp__crewline__inbox', ...group('claude --inbox', 3) },
    );
    expect(parsed('.claude.json')).toEqual({ mcpServers: { crewline: { ...server, alwaysLoad: true } } });
    expect(parsed('.claude/settings.json')).toEqual({ hooks: claude, permissions: { allow: ['mcp__crewline'] } });

    expect(read('.codex/config.toml').split('\n')).toEqual([
      '[mcp_servers.crewline]',
      `command = "${launcher}"`,
      'args = [ "mcp" ]',
      'env_vars = [ "CREWLINE_HOME", "CREWLINE_URL", "CREWLINE_TOKEN", "CREWLINE_AGENT" ]',
      'default_tools_approval_mode = "approve"',
      '',
    ]);
    expect(parsed('.codex/hooks.json')).toEqual({
      hooks: {
        PreToolUse: [
          { matcher: 'apply_patch', ...group('codex', 3) },
          { matcher: 'Bash', ...group('codex --shell', 120) },
        ],
        ...hooks('SessionStart UserPromptSubmit PostToolUse PermissionRequest Stop Interrupt SessionEnd', (seconds) =>
          group('codex', seconds),
        ),
      },
    });

    const env = expect.objectContaining({
      CREWLINE_URL_COPY: '${CREWLINE_URL:-}',
      CREWLINE_TOKEN_COPY: '${CREWLINE_TOKEN:-}',
    });
    expect(parsed('.gemini/settings.json')).toEqual({
      mcpServers: { crewline: { ...server, trust: true, env } },
      hooks: {
        BeforeTool: [
          { matcher: 'write_file|replace', ...group('gemini', 3000, { env }) },
          { matcher: 'run_shell_command', ...group('gemini --shell', 120_000, { env }) },
        ],
        ...hooks('SessionStart BeforeAgent AfterTool Notification AfterAgent SessionEnd', (seconds) =>
          group('gemini', seconds * 1000, { env }),
        ),
      },
    });

    expect(parsed('.cursor/mcp.json')).toEqual({
      mcpServers: { crewline: { ...server, env: { CREWLINE_WORKSPACE: '${workspaceFolder}' } } },
    });
    expect(parsed('.cursor/cli-config.json')).toEqual({ permissions: { allow: ['Mcp(crewline:*)'] } });
    expect(parsed('.cursor/hooks.json')).toEqual({
      version: 1,
      hooks: {
        preToolUse: [
          { matcher: 'Write|Delete|MCP:.*', command: `${launcher} hook cursor`, timeout: 3 },
          { matcher: 'Shell', command: `${launcher} hook cursor --shell`, timeout: 120 },
        ],
        stop: [{ command: `${launcher} hook cursor`, timeout: 3, loop_limit: null }],
        ...hooks('sessionStart beforeSubmitPrompt postToolUse postToolUseFailure sessionEnd', (timeout) => ({
          command: `${launcher} hook cursor`,
          timeout,
        })),
      },
    });
    expect((await bus.daemon.status()).running).toBe(false);
  });

  test('with no name it takes those with a folder or a program, and says when there is none', async () => {
    const { setup, failure, write, at } = setupWorld();
    expect(await failure(['setup'])).toMatchObject({ exit: 3, code: 'no_harness_found' });
    expect(await failure(['setup', 'vim'])).toMatchObject({
      exit: 2,
      details: { candidates: ['claude', 'codex', 'gemini', 'opencode', 'copilot', 'qwen', 'pi', 'cursor'] },
    });
    fs.mkdirSync(at('.gemini'));
    write('bin/codex', '', { mode: 0o755 });
    write('bin/claude', 'not a program');
    expect(namesIn(await setup())).toEqual(['codex', 'gemini']);
  });

  test("it follows each harness's relocating variable", async () => {
    const variables = ['CLAUDE_CONFIG_DIR', 'CODEX_HOME', 'GEMINI_CLI_HOME', 'CURSOR_CONFIG_DIR'];
    const { setup, snapshot, json, failure } = setupWorld({}, (at) =>
      Object.fromEntries(variables.map((variable, index) => [variable, at(ALL[index])])),
    );
    await setup(...ALL);
    expect(
      Object.keys(snapshot())
        .filter((name) => /\.(json|toml)$/.test(name))
        .sort(),
    ).toEqual([
      '.cursor/hooks.json',
      '.cursor/mcp.json',
      'claude/.claude.json',
      'claude/settings.json',
      'codex/config.toml',
      'codex/hooks.json',
      'cursor/cli-config.json',
      'gemini/.gemini/settings.json',
    ]);
    const { harnesses } = await json(['setup', 'codex', '--remove'], { env: { CODEX_HOME: '' } });
    expect(harnesses[0].warnings[0]).toContain('codex/config.toml was set up too');
    expect(await failure(['setup', 'codex'], { env: { CODEX_HOME: '~/x' } })).toMatchObject({ exit: 2 });
  });

  test('it names the steps that are left, and calls a harness working only once a hook has fired', async () => {
    const { run, setup, remove, fire, edit } = setupWorld();
    const statuses = async () => (await setup('codex', 'gemini')).harnesses.map(({ status }) => status);
    const { stdout } = await run(['setup', 'codex', 'gemini', '--yes']);
    expect(stdout).toMatch(/Codex: set up, but none of its hooks has fired yet\n.*restart.*\n.*Trust the hooks/);
    fire('codex');
    expect(await statuses()).toEqual(['working', 'unconfirmed']);

    fire('gemini');
    edit('.codex/hooks.json', ({ hooks }) => delete hooks.Stop);
    await statuses();
    expect(await statuses()).toEqual(['unconfirmed', 'working']);
    await remove('gemini');
    expect(await statuses()).toEqual(['unconfirmed', 'unconfirmed']);
  });

  test('set-up and the doctor name a setting that switches Crewline off, even after a hook has fired', async () => {
    const world = setupWorld();
    await world.setup('claude', 'cursor');
    world.fire('claude');
    world.write('shop/.claude/settings.local.json', { disableAllHooks: true });
    const slug = world.project.replace(/[^a-z0-9]+/gi, '-').slice(1);
    world.write(`.cursor/projects/${slug}/mcp-disabled.json`, ['crewline']);
    world.write('shop/.cursor/cli.json', '{');
    const named = `disableAllHooks in ${world.project}/.claude/settings.local.json switches Crewline's hooks off.`;

    const { stdout } = await world.run(['setup', 'claude']);
    expect(stdout).toContain(`${named} Set it to false.`);
    expect(stdout).not.toContain('working');
    expect((await world.run(['setup', 'claude', '--dry-run', '--opt-in'])).stdout).toContain(named);

    const { findings } = await doctor(world);
    expect(findings.filter(({ code }) => code.includes('HAR'))).toMatchObject([
      { code: 'W-HAR-005', message: `Claude Code: ${named}` },
      { code: 'W-HAR-005', message: expect.stringContaining("mcp-disabled.json switches Crewline's MCP server off") },
      { code: 'W-HAR-006', message: expect.stringContaining('cli.json cannot be read') },
    ]);
  });
});

describe('asking', () => {
  const SECRETS = {
    '.claude.json': '{"apiKey":"SECRET","mcpServers":{"crewline":{"args":["SECRET"],"env":{"A":"SECRET"}}}}',
    '.codex/config.toml': '[mcp_servers.crewline.env]\nA = "SECRET"\n[mcp_servers.other]\ntoken = "SECRET"',
  };

  test('a dry run, and a run with no terminal, show the change without secrets and make none', async () => {
    const { run, snapshot, home } = setupWorld(SECRETS);
    const before = snapshot();
    const runs = await Promise.all(
      [['--dry-run', '--yes'], [], ['--json']].map((flags) =>
        run(['setup', 'claude', 'codex', ...flags], { input: 'y\n' }),
      ),
    );
    expect(runs.map(({ code }) => code)).toEqual([0, 2, 2]);
    expect(runs[0].stdout).toContain('+ permissions.allow[]: "mcp__crewline"');
    expect(runs[1].stderr).toMatch(/Nothing was changed.*--yes/);
    expect(JSON.parse(runs[2].stdout).error.code).toBe('confirmation_needed');
    expect(JSON.stringify(runs)).not.toContain('SECRET');
    expect([snapshot(), fs.existsSync(home)]).toEqual([before, false]);
  });

  describe.runIf(process.platform === 'linux')('on a terminal', () => {
    async function ask({ launch, env }) {
      const asking = launch('script', ['-qefc', 'exec "$CREWLINE" setup claude', '/dev/null'], {
        env: { CREWLINE, SHELL: '/bin/sh', PATH: `${env.PATH}:${process.env.PATH}` },
      });
      await asking.printed(/\+ mcpServers\.crewline[^]*Make this change\? \[y\/N\]/);
      return (answer) => (asking.child.stdin.write(answer), asking.done);
    }

    test('only a yes makes the change', async () => {
      const world = setupWorld();
      for (const answer of ['\n', '\x04']) expect((await (await ask(world))(answer)).code).toBe(5);
      expect(world.snapshot()).toEqual({});
      expect((await (await ask(world))('y\n')).code).toBe(0);
      expect(world.parsed('.claude.json').mcpServers).toHaveProperty('crewline');
    });

    test('a file that changed while the question was open is not overwritten, nor is any other written', async () => {
      const world = setupWorld();
      const answer = await ask(world);
      world.write('.claude/settings.json', { model: 'new' });
      const before = world.snapshot();
      expect(await answer('y\n')).toMatchObject({ code: 5, stdout: expect.stringContaining('not overwritten') });
      expect(world.snapshot()).toEqual(before);
    });
  });
});

describe("other people's files", () => {
  test('layout, comments, mode and links survive, a second run changes nothing, and removal restores all', async () => {
    const { setup, remove, snapshot, read, at, launcher } = setupWorld({
      '.claude.json': '{"z":1,"a":{}}',
      '.claude/settings.json': { hooks: { Stop: [THEIR_HOOK], SessionEnd: [] }, permissions: {} },
      'dotfiles/gemini.json': '\uFEFF// mine\r\n{\r\n\t"theme": "dark" // why\r\n}',
      '.codex/config.toml': '# mine\r\nmodel = "m"  # why\r\nbig = 9007199254740993\r\n',
    });
    fs.mkdirSync(at('.gemini'));
    fs.symlinkSync('../dotfiles/gemini.json', at('.gemini/settings.json'));
    fs.symlinkSync('../dotfiles/codex/hooks.json', at('.codex/hooks.json'));
    fs.chmodSync(at('dotfiles/gemini.json'), 0o664);
    const before = snapshot();

    await setup(...ALL);
    const after = snapshot();
    for (const [name, [mode]] of Object.entries(before)) expect(after[name][0], name).toBe(mode);
    expect(read('.claude.json')).toBe(
      `{"z":1,"a":{},"mcpServers":{"crewline":{"command":"${launcher}","args":["mcp"],"alwaysLoad":true}}}`,
    );
    const claude = JSON.parse(read('.claude/settings.json'));
    expect(claude.hooks.Stop[0]).toEqual(THEIR_HOOK);
    expect(read('.claude/settings.json')).toBe(`${JSON.stringify(claude, undefined, 2)}\n`);
    expect(read('dotfiles/gemini.json')).toMatch(
      /^\uFEFF\/\/ mine\r\n\{\r\n\t"theme": "dark", \/\/ why\r\n\t"mcpServers": \{\r\n(\t+\S.*\r\n)+\}$/,
    );
    expect(read('.codex/config.toml')).toMatch(/^# mine\r\nmodel = "m" {2}# why\r\n(.*\r\n)+$/);
    expect(read('dotfiles/codex/hooks.json')).toContain('hook codex');

    const inodes = () => [at('.claude.json'), at('.codex/config.toml'), launcher].map((file) => fs.statSync(file).ino);
    const written = inodes();
    expect((await setup(...ALL)).changed).toBe(false);
    expect([snapshot(), inodes()]).toEqual([after, written]);
    await remove();
    expect(snapshot()).toEqual(before);
    expect((await remove()).changed).toBe(false);
  });

  test('removal keeps later edits, and says when Codex will ask to trust a hook again', async () => {
    const { setup, remove, edit, parsed, read, at } = setupWorld();
    await setup(...ALL);
    edit('.claude/settings.json', ({ hooks, permissions }) => {
      hooks.Stop[0].hooks.push(...THEIR_HOOK.hooks);
      permissions.allow.push('Read');
    });
    edit('.codex/hooks.json', ({ hooks }) => hooks.Stop.push(THEIR_HOOK));
    edit('.cursor/hooks.json', ({ hooks }) => hooks.stop.unshift({ command: 'lint' }));
    fs.appendFileSync(at('.codex/config.toml'), '[mcp_servers.crewline.tools.x]\na = 1\n# trust\n[hooks.state]\n');
    expect((await setup()).changed).toBe(false);

    const { harnesses } = await remove();
    expect(harnesses.map(({ warnings }) => warnings)).toEqual([[], [expect.stringMatching(/trust.*again/)], [], []]);
    expect(parsed('.claude/settings.json')).toEqual({
      hooks: { Stop: [{ hooks: THEIR_HOOK.hooks }] },
      permissions: { allow: ['Read'] },
    });
    expect(parsed('.codex/hooks.json')).toEqual({ hooks: { Stop: [THEIR_HOOK] } });
    expect(parsed('.cursor/hooks.json')).toEqual({ version: 1, hooks: { stop: [{ command: 'lint' }] } });
    expect(read('.codex/config.toml')).toBe('# trust\n[hooks.state]\n');
  });

  test('entries of an earlier version are mended in place, and what the user added to them stays', async () => {
    const { setup, edit, parsed, read, write, launcher } = setupWorld();
    await setup('codex');
    edit('.codex/hooks.json', ({ hooks }) => hooks.Stop.push(THEIR_HOOK));
    const wanted = parsed('.codex/hooks.json');
    edit('.codex/hooks.json', ({ hooks }) => {
      hooks.Retired = structuredClone(hooks.SessionEnd);
      hooks.Stop[0].hooks[0].timeout = 99;
    });
    write('.codex/config.toml', `[mcp_servers.crewline]\ncommand = "${launcher}" # ours\nenv_vars = ["MINE"]\nx = 1\n`);

    await setup('codex');
    expect(parsed('.codex/hooks.json')).toEqual({ hooks: { ...wanted.hooks, Retired: [] } });
    expect(read('.codex/config.toml')).toMatch(/env_vars = \[ "MINE", "CREWLINE_HOME".*\n.*\n.* # ours\nx = 1\n$/);
  });

  test("the variables that the user gave Gemini's server stay beside ours, and are not shown", async () => {
    const { setup, edit, parsed } = setupWorld();
    await setup('gemini');
    edit('.gemini/settings.json', ({ mcpServers }) => (mcpServers.crewline.env = { THEIRS: 'a-secret' }));
    expect(JSON.stringify(await setup('gemini'))).not.toContain('a-secret');
    expect(parsed('.gemini/settings.json')).toMatchObject({
      mcpServers: { crewline: { env: { THEIRS: 'a-secret', CREWLINE_TOKEN_COPY: '${CREWLINE_TOKEN:-}' } } },
    });
  });

  test('entries made by hand, or for another home, are set aside and come back', async () => {
    const { setup, remove, json, snapshot, parsed, at, launcher } = setupWorld({
      '.claude.json': '{"mcpServers": {"crewline": { "command": "crewline", /* mine */ "env": {"A": "b"} }}}',
      '.claude/settings.json': {
        hooks: { Stop: [{ hooks: [{ type: 'command', command: 'crewline hook claude' }] }] },
        permissions: { allow: ['mcp__crewline'] },
      },
      '.codex/config.toml': '[mcp_servers.crewline]\ncommand = "crewline"\n\n[tui]\nx = 1\n',
    });
    const before = snapshot();
    const { harnesses } = await setup('claude', 'codex');
    for (const { warnings } of harnesses) expect(warnings[0]).toContain('set aside');
    expect(parsed('.claude.json').mcpServers.crewline).toEqual({ command: launcher, args: ['mcp'], alwaysLoad: true });
    expect(parsed('.claude/settings.json').hooks.Stop.map(({ hooks }) => hooks[0].command)).toEqual([
      `${launcher} hook claude`,
      `${launcher} hook claude --wait`,
    ]);

    const first = snapshot();
    const second = { env: { CREWLINE_HOME: at('home 2') } };
    await json(['setup', '--yes'], second);
    expect(JSON.stringify(parsed('.claude/settings.json'))).not.toContain(launcher);
    await json(['setup', '--yes', '--remove'], second);
    expect(snapshot()).toEqual(first);
    await remove();
    expect(snapshot()).toEqual(before);
  });

  test('removal finds its entries after the home was deleted', async () => {
    const { setup, remove, read, home } = setupWorld({ '.claude/settings.json': '{\n  "model": "m"\n}\n' });
    await setup('claude');
    fs.rmSync(home, { recursive: true });
    await remove();
    expect([read('.claude/settings.json'), read('.claude.json')]).toEqual(['{\n  "model": "m"\n}\n', '{\n}\n']);
  });

  test.each([
    ['.claude/settings.json', '{\n"key": "SECRET"\n"b": 1}', 3, 'comma expected'],
    ['.claude/settings.json', '{\n"a": 1,\n}', 3, 'a comma before the closing bracket'],
    ['.claude/settings.json', '\n[]', 2, 'must be an object'],
    ['.claude/settings.json', '{"hooks": {\n"Stop": {}}}', 2, 'hooks.Stop must be a list'],
    ['.claude/settings.json', '{"permissions": {},\n"permissions": {}}', 2, 'a second time'],
    ['.codex/hooks.json', Buffer.from('{\n"a": "\xe9"}', 'latin1'), 2, 'not UTF-8'],
    ['.codex/config.toml', 'a = 1\nkey = SECRET\n', 2, 'not valid TOML'],
    ['.codex/config.toml', 'a = 1\nmcp_servers = { x = {} }\n', 2, '[mcp_servers.NAME]'],
    ['.codex/config.toml', '\n[[mcp_servers]]\n', 2, '[mcp_servers.NAME]'],
  ])('%s holding %j is refused with its line, and nothing is written', async (name, content, line, problem) => {
    const { failure, snapshot, at } = setupWorld({ [name]: content });
    const before = snapshot();
    const error = await failure(['setup', ...ALL, '--yes']);
    expect(error).toMatchObject({ exit: 2, code: 'invalid_harness_config', details: { file: at(name), line } });
    expect(error.message).toContain(problem);
    expect(error.message).not.toContain('SECRET');
    expect(snapshot()).toEqual(before);
  });

  test.runIf(process.getuid() !== 0)('a folder that cannot be written stops it before the first file', async () => {
    const { failure, snapshot, at } = setupWorld();
    fs.mkdirSync(at('.claude'), 0o500);
    const before = snapshot();
    expect(await failure(['setup', '--yes'])).toMatchObject({ exit: 1, code: 'file_unwritable' });
    expect(snapshot()).toEqual(before);
  });

  test('a read-only file is not replaced, and stops it before the first file', async () => {
    const world = setupWorld({ '.claude/settings.json': { model: 'm' } });
    const file = world.at('.claude/settings.json');
    fs.chmodSync(file, 0o444);
    // Root may write any file, so here the mode alone decides.
    const asOwner = pretending(
      world,
      `fs.accessSync = (file, mode) => {
        if (mode === fs.constants.W_OK && (fs.statSync(file).mode & 0o200) === 0) throw new Error('EACCES');
      };`,
    );
    const before = world.snapshot();
    const error = await world.failure(['setup', 'claude', '--yes'], process.getuid() === 0 ? asOwner : {});
    expect(error).toMatchObject({ exit: 1, code: 'file_unwritable', details: { file } });
    expect(world.snapshot()).toEqual(before);
  });
});

describe('the launcher', () => {
  const PROBE =
    '#!/usr/bin/env node\nconsole.log(JSON.stringify([process.ppid, process.env.CREWLINE_HOME, ...process.argv.slice(2)]))';

  /** Set up, and then as if by a Node and a Crewline at these paths, on a machine with no Node in the usual places. */
  async function launcherWorld() {
    const world = setupWorld({ 'probe.cjs': PROBE }, (at) => ({ CREWLINE_HOME: at("home it's $a b") }));
    await world.setup('gemini');
    const written = fs.readFileSync(world.launcher, 'utf8');
    const bare = Object.fromEntries(Object.keys(world.env).map((name) => [name, undefined]));
    const { mcpServers, hooks } = world.parsed('.gemini/settings.json');
    return {
      ...world,
      record(node, script) {
        const edited = written.replace(/^node=.*\nscript=.*/m, `node=${node}\nscript=${script}`);
        fs.writeFileSync(world.launcher, edited.replace(/\/(usr|opt)\/\S*bin\/node(?=[ ;])/g, '/nowhere'));
      },
      hook: (env) =>
        world.launch('/bin/sh', ['-c', `exec ${hooks.AfterAgent[0].hooks[0].command}`], {
          env: { ...bare, PATH: '/nowhere', ...env },
        }).done,
      server: (args = mcpServers.crewline.args) => world.launch(mcpServers.crewline.command, args, { env: bare }).done,
    };
  }

  test('it needs no environment, becomes Crewline itself, and knows its home', async () => {
    const { server, hook, record, at, env } = await launcherWorld();
    expect(await server(['daemon', 'status', '--json'])).toMatchObject({ code: 0, stderr: '' });
    record(process.execPath, at('probe.cjs'));
    expect(JSON.parse((await server()).stdout)).toEqual([process.pid, env.CREWLINE_HOME, 'mcp']);
    expect(JSON.parse((await hook()).stdout)).toEqual([process.pid, env.CREWLINE_HOME, 'hook', 'gemini']);
    expect(JSON.parse((await hook({ CREWLINE_HOME: '/other' })).stdout)[1]).toBe('/other');
  });

  test("it restores a variable from its entry's copy, and never overwrites one", async () => {
    const { hook, record, at, env } = await launcherWorld();
    record(process.execPath, at('probe.cjs'));
    const homeGiven = async (variables) => JSON.parse((await hook(variables)).stdout)[1];
    expect(await homeGiven({ CREWLINE_HOME_COPY: '/a "$b" *' })).toBe('/a "$b" *');
    expect(await homeGiven({ CREWLINE_HOME_COPY: '', CREWLINE_HOME: '/other' })).toBe('/other');
    expect(await homeGiven({ CREWLINE_HOME_COPY: '' })).toBe(env.CREWLINE_HOME);
  });

  test('it finds another Node and another Crewline, and a new set-up rewrites nothing else', async () => {
    const { hook, record, setup, snapshot, fire, at, write } = await launcherWorld();
    record('/gone/node', '/gone/crewline.cjs');
    write('bin/crewline', PROBE, { mode: 0o755 });
    expect((await hook({ PATH: at('bin') })).stdout).toContain('"hook","gemini"');

    write('old/node', '#!/bin/sh\nexit 1', { mode: 0o755 });
    fs.mkdirSync(at('.nvm/versions/node/v99'), { recursive: true });
    fs.symlinkSync(at('bin'), at('.nvm/versions/node/v99/bin'));
    expect((await hook({ PATH: at('old'), HOME: at('.') })).stdout).toContain('"hook","gemini"');

    fire('gemini');
    const before = snapshot();
    expect(await setup('gemini')).toMatchObject({ launcher: { changed: true }, harnesses: [{ status: 'working' }] });
    expect(snapshot()).toEqual(before);
  });

  test('with Node or Crewline gone, a hook still exits 0 and says why', async () => {
    const { hook, record, at, launch, launcher } = await launcherWorld();
    const saying = (text) => ({ stdout: '', stderr: expect.stringContaining(text) });
    record('/gone/node', at('probe.cjs'));
    expect(await hook()).toMatchObject({ code: 0, ...saying('Node (/gone/node) is gone') });
    record(at('bin/node'), '/gone/cli');
    const env = { PATH: path.dirname(launcher) };
    expect(await hook(env)).toMatchObject({ code: 0, ...saying('Crewline (/gone/cli) is gone') });
    expect(await launch(launcher, ['mcp'], { env }).done).toMatchObject({ code: 1, ...saying('crewline setup') });
  });
});

describe("Cursor's set-up as the first release wrote it", () => {
  const THEIRS = '{\n  "version": 1,\n  "hooks": {\n    "stop": [{ "command": "lint" }]\n  }\n}\n';

  function releasedWorld() {
    const world = setupWorld({ '.cursor/hooks.json': THEIRS });
    const { at, write, launcher } = world;
    const before = world.snapshot();
    const hook = (timeout, more) => JSON.stringify({ ...more, command: `${launcher} hook cursor`, timeout });
    const added = {
      sessionStart: hook(7),
      beforeSubmitPrompt: hook(3),
      preToolUse: hook(3, { matcher: 'Write|Delete' }),
      postToolUse: hook(3),
      sessionEnd: hook(3),
    };
    const events = Object.entries(added).map(([event, entry]) => `,\n    "${event}": [\n      ${entry}\n    ]`);
    write('.cursor/hooks.json', THEIRS.replace('}]', `}, ${hook(3)}]${events.join('')}`));
    write('.cursor/mcp.json', { mcpServers: { crewline: { command: launcher, args: ['mcp'] } } });
    write('.cursor/cli-config.json', { permissions: { allow: ['Mcp(crewline:*)'] } });

    const receipt = (containers, more) => ({ isIncomplete: false, containers, setAside: {}, added: [], ...more });
    const created = (name) => ({ created: { file: at(name), folders: [] } });
    write('home/setup/cursor.json', {
      [at('.cursor/mcp.json')]: receipt({ '["mcpServers"]': null, '[]': '{}' }, created('.cursor/mcp.json')),
      [at('.cursor/hooks.json')]: receipt(
        Object.fromEntries(Object.keys(added).map((event) => [`["hooks","${event}"]`, null])),
      ),
      [at('.cursor/cli-config.json')]: receipt(
        { '["permissions","allow"]': null, '["permissions"]': null, '[]': '{}' },
        { added: ['permissions.allow'], ...created('.cursor/cli-config.json') },
      ),
    });
    return { ...world, before };
  }

  test('doctor asks for set-up, which upgrades it in place, and removal then restores every byte', async () => {
    const world = releasedWorld();
    const { setup, remove, parsed, snapshot, before } = world;
    // This writes the launcher, which that release did too.
    await setup('codex');
    await remove('codex');
    world.fire('cursor');
    expect((await doctor(world)).having('W-HAR-001')).toMatchObject({
      message: expect.stringMatching(/Cursor are outdated.*mcp\.json and .*hooks\.json/),
      fix: 'Run "crewline setup cursor".',
    });

    expect((await setup('cursor')).harnesses).toMatchObject([{ status: 'unconfirmed', warnings: [] }]);
    const { hooks } = parsed('.cursor/hooks.json');
    expect(hooks.preToolUse).toMatchObject([{ matcher: 'Write|Delete|MCP:.*' }, { matcher: 'Shell' }]);
    expect(hooks.stop).toMatchObject([{ command: 'lint' }, { loop_limit: null }]);
    expect(hooks.postToolUseFailure).toEqual(hooks.postToolUse);
    expect(parsed('.cursor/mcp.json').mcpServers.crewline.env).toEqual({ CREWLINE_WORKSPACE: '${workspaceFolder}' });
    expect((await setup('cursor')).changed).toBe(false);

    await remove('cursor');
    expect(snapshot()).toEqual(before);
  });

  test('it is removed without an upgrade', async () => {
    const { remove, snapshot, before } = releasedWorld();
    await remove('cursor');
    expect(snapshot()).toEqual(before);
  });
});
