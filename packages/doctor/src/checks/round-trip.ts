import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { createClient, type Client } from '@crewline/client';
import { canRun } from '@crewline/harness';
import { locateHome, type Home } from '@crewline/home';
import { connectScriptedAgent, makeScratchFolder, type ScriptedAgent } from '@crewline/mcp/scripted-agent';
import { OPERATOR } from '@crewline/protocol/wire';
import type { CheckContext } from '../check-context.ts';
import { error, ok, type Finding } from '../finding.ts';
import { withinLimits } from '../within-limits.ts';
import { causeOf } from '../wording.ts';

const ALIAS = 'doctor';

/** Sends and reads through the real MCP server, in a home that is thrown away with its daemon. */
export async function checkRoundTrip(home: Home | undefined, context: CheckContext): Promise<Finding[]> {
  const { node, script } = context.installation;
  const launcher = home && canRun(home.launcher) ? home.launcher : undefined;
  const command = launcher === undefined ? ([node, script, 'mcp'] as const) : ([launcher, 'mcp'] as const);
  const route = launcher === undefined ? 'MCP' : 'the launcher and MCP';

  const cwd = makeScratchFolder();
  // Only what the launcher needs to find a Node, so that nothing leads to a real bus or conversation.
  const env = { HOME: context.env.HOME ?? cwd, PATH: context.env.PATH ?? '', CREWLINE_HOME: path.join(cwd, 'home') };
  let stderr = '';
  const onStderr = (text: string): void => void (stderr = (stderr + text).slice(-300));
  try {
    await withinLimits(context, async (signal) => {
      const agent = await connectScriptedAgent({
        command,
        env: { ...env, CREWLINE_AGENT: ALIAS },
        cwd,
        signal,
        onStderr,
      });
      await exchange(agent, createClient({ env })).finally(() => agent.close());
    });
    return [ok('I-MCP-001', `A message went out and its answer came back through ${route}, on a throw-away bus.`)];
  } catch (failure) {
    const said = stderr.trim() === '' ? '' : ` The server said: ${causeOf(stderr.trim())}.`;
    const fix = 'Mend what is said above of Node, the driver or the launcher. Failing that, reinstall Crewline.';
    return [error('E-MCP-001', `The round trip through ${route} failed: ${causeOf(failure)}.${said}`, fix)];
  } finally {
    await stopDaemon(env, context);
    fs.rmSync(cwd, { recursive: true, force: true, maxRetries: 3 });
  }
}

async function exchange(agent: ScriptedAgent, operator: Client): Promise<void> {
  const [question, answer] = [randomUUID(), randomUUID()];
  const sent = await agent.call('send', { to: [OPERATOR], body: question });
  if (sent.isError) throw new Error(sent.text);
  const { messages } = await operator.inbox({});
  if (!JSON.stringify(messages).includes(question)) throw new Error('the message was accepted, but did not arrive');
  await operator.send({ to: [ALIAS], body: answer });
  const read = await agent.call('inbox');
  if (!read.text.includes(answer)) throw new Error(`the answer was not in the inbox, which said: ${read.text}`);
}

async function stopDaemon(env: CheckContext['env'], { daemon, timeoutMs }: CheckContext): Promise<void> {
  const { log, socket } = locateHome(env);
  const bus = createClient({ env, daemon });
  // One that does not stop now does so by itself when its socket is deleted.
  await withinLimits({ timeoutMs: timeoutMs / 3 }, async () => {
    // One that is still starting would create the home again, so it is waited for.
    if (fs.existsSync(log) && !fs.existsSync(socket)) await bus.daemon.start();
    await bus.daemon.stop();
  }).catch(() => undefined);
}
