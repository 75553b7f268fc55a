import { execFileSync } from 'node:child_process';
import { setMaxListeners } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { createClient, type Client } from '@crewline/client';
import { launchChromium, SIZES, type Page } from '@crewline/scratch-browser';
import { median, percentile } from '../statistics.ts';
import { CREWLINE, type Row, type Testbed } from '../testbed.ts';

const AGENTS = 1000;
const PROJECTS = 10;
const TASKS_EACH = 1000;
const CHANGES = 30;
const REST_MS = 300;
const DIFF_LINES = 10_000;
const SCROLL = { frames: 300, pixels: 120 };

/** The station in Chromium, on a bus with 1,000 agents online and 10,000 open tasks. */
export async function* measureWeb(testbed: Testbed): AsyncGenerator<Row> {
  const { operator, home } = testbed;
  const options = { env: { ...testbed.env, PATH: process.env.PATH }, cwd: path.join(home, 'shop') };
  const crewline = (...args: string[]): string =>
    execFileSync(process.execPath, [CREWLINE, '--json', ...args], { ...options, encoding: 'utf8' });
  const ending = new AbortController();
  setMaxListeners(0, ending.signal);
  const browser = await launchChromium();
  try {
    const review = submitLongDiff(options, crewline);
    const agent = await fill(testbed, ending.signal);
    await agent.send({ to: ['user'], kind: 'question', body: 'Is **this** right?' });

    const page = await browser.newPage(SIZES.desktop);
    const { url } = JSON.parse(crewline('web', '--no-open')) as { url: string };
    yield {
      work: 'The first screen, over the wire',
      result: `${((await bytesToOpen(page, url)) / 1000).toFixed(0)} KB`,
    };

    const changes: Record<string, (text: string) => Promise<unknown>> = {
      needs: async (text) => {
        await agent.report({ moment: 'permission', reportsPermission: true, asked: { kind: 'command', text } });
      },
      agents: (lastWords) => agent.report({ moment: 'turn_end', lastWords }),
      tasks: (title) => operator.editTask({ id: 't2', title }),
    };
    for (const [view, change] of Object.entries(changes)) {
      await page.goto(new URL(`#/${view}`, url).href);
      const samples = await timesToShow(page, change, () => agent.report({ moment: 'prompt' }));
      yield {
        work: `From a change to the page, in ${view}`,
        result: `${median(samples).toFixed(0)} ms  (p95 ${percentile(samples, 95).toFixed(0)})`,
      };
    }

    await page.goto(new URL(`#/tasks/${review}/diff`, url).href);
    const frames = await framesOfScroll(page);
    yield {
      work: 'A frame, scrolling a diff of 10,000 lines',
      result: `${median(frames).toFixed(1)} ms  (p95 ${percentile(frames, 95).toFixed(1)})`,
    };
  } finally {
    ending.abort();
    await browser.close();
    await operator.stopWeb({});
  }
}

function submitLongDiff(options: { cwd: string }, crewline: (...args: string[]) => string): string {
  const commit = 'git add . && git -c user.name=bench -c user.email=bench@example.test commit -qm work --allow-empty';
  fs.mkdirSync(options.cwd);
  execFileSync('sh', ['-c', `git init -qb main && ${commit} && git checkout -qb work`], options);
  crewline('join', 'author');
  crewline('task', 'create', 'author', 'A long diff', '--review', 'user');
  crewline('task', 'claim', '--as', 'author');
  const lines = Array.from(
    { length: DIFF_LINES },
    (_, line) => `export const value${line} = compute(${line}, 'some text');\n`,
  );
  fs.writeFileSync(path.join(options.cwd, 'long.js'), lines.join(''));
  execFileSync('sh', ['-c', commit], options);
  crewline('task', 'update', 't1', 'completed', '--as', 'author');
  return 't1';
}

/** Gives the agent that is listed first. */
async function fill({ env, operator }: Testbed, signal: AbortSignal): Promise<Client> {
  const projectOf = (number: number): { key: string; name: string } => ({
    key: `p${number % PROJECTS}`,
    name: `p${number % PROJECTS}`,
  });
  const items = Array.from({ length: TASKS_EACH }, (_, index) => ({
    line: index + 1,
    title: `Task ${index} of the plan`,
  }));
  for (let number = 0; number < PROJECTS; number++)
    await operator.importPlan(
      { name: 'plan.md', items, target: '@workers' },
      { caller: { project: projectOf(number) } },
    );
  const agents: Client[] = [];
  for (let number = 0; number < AGENTS; number++) {
    const alias = `agent-${number}`;
    const agent = createClient({
      env,
      caller: { agent: alias, harness: 'codex', conversation: alias, project: projectOf(number) },
    });
    await agent.report({ moment: 'start' });
    await agent.attend({ role: 'sentinel', wakes: true }, { signal })[Symbol.asyncIterator]().next();
    agents.push(agent);
  }
  return agents[0] as Client;
}

/** Headers and answers of the bus count too. */
async function bytesToOpen(page: Page, url: string): Promise<number> {
  const session = await page.context().newCDPSession(page);
  let bytes = 0;
  session.on('Network.loadingFinished', ({ encodedDataLength }) => (bytes += encodedDataLength));
  await session.send('Network.enable');
  await page.goto(url);
  await page.locator('strong', { hasText: 'this' }).waitFor();
  await delay(REST_MS);
  await session.detach();
  return bytes;
}

/** From the start of the call until the frame that shows it. The first one waits for the view to load, and is left out. */
async function timesToShow(
  page: Page,
  change: (text: string) => Promise<unknown>,
  undo: () => Promise<unknown>,
): Promise<number[]> {
  const samples = [];
  for (let round = 0; round <= CHANGES; round++) {
    const text = `change-${Date.now()}`;
    const shown = page.evaluate<number>(`new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.body.textContent.includes('${text}')) return;
        observer.disconnect();
        requestAnimationFrame(() => resolve(Date.now()));
      });
      observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    })`);
    await delay(round === 1 ? 5 * REST_MS : REST_MS);
    const start = Date.now();
    await change(text);
    samples.push((await shown) - start);
    await undo();
  }
  return samples.slice(1);
}

async function framesOfScroll(page: Page): Promise<number[]> {
  await page.getByText('value1 =').waitFor();
  return page.evaluate<number[]>(`(async () => {
    const [box, frames] = [document.querySelector('.diff'), []];
    let last = await new Promise(requestAnimationFrame);
    while (frames.length < ${SCROLL.frames}) {
      box.scrollTop += ${SCROLL.pixels};
      const now = await new Promise(requestAnimationFrame);
      frames.push(now - last);
      last = now;
    }
    if (box.scrollTop < ${(SCROLL.frames * SCROLL.pixels) / 2}) throw new Error('The diff did not scroll.');
    return frames;
  })()`);
}
