// Redraws docs/web.png and the page's icons in Chromium. With a folder, it draws every view there instead: empty, busy and
// crowded, for a phone in the dark and a desktop in the light.
import { execFileSync } from 'node:child_process';
import { setMaxListeners } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { launchChromium, SIZES } from '@crewline/scratch-browser';
import { ROOT } from '../lint/workspace.mjs';
import { crowd, setWebScene } from './web-scene.mjs';

const SETTLE_MS = 700;
const VIEWS = ['needs', 'agents', 'tasks', 'tasks/graph', 'mail', 'log'];
const FORMS = ['tasks/new', 'tasks/plan', 'mail/new', 'devices'];

const [folder] = process.argv.slice(2);
const home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'crewline-')));
const cwd = path.join(home, 'shop');
const env = { PATH: process.env.PATH, HOME: home, CREWLINE_HOME: path.join(home, 'home') };
const crewline = (...args) => JSON.parse(execFileSync(path.join(ROOT, 'crewline'), ['--json', ...args], { env, cwd }));
fs.mkdirSync(cwd);
fs.writeFileSync(path.join(home, '.gitconfig'), '[user]\nname = scene\nemail = scene@example.test\n');

const browser = await launchChromium();

async function signedIn(options) {
  const page = await browser.newPage(options);
  await page.goto(crewline('web', '--no-open').url);
  await page.getByRole('navigation').waitFor();
  return page;
}

async function shoot(page, view) {
  await page.goto(new URL(`#/${view}`, page.url()).href);
  await page.waitForTimeout(SETTLE_MS);
  return page.screenshot();
}

/** Puts pictures side by side. */
async function compose(file, pictures, { width, height, style = '' }) {
  const page = await browser.newPage({ viewport: { width, height } });
  const images = pictures.map((picture) => `<img src="data:image/png;base64,${picture.toString('base64')}">`);
  await page.setContent(
    `<style>body{display:flex;flex-wrap:wrap;align-items:start;gap:16px;margin:0}${style}</style>${images.join('')}`,
  );
  await page.screenshot({ path: file, fullPage: true, omitBackground: true });
}

async function drawAll(pages, state, views) {
  for (const [size, page] of Object.entries(pages)) {
    const pictures = [];
    for (const view of views) pictures.push(await shoot(page, view));
    const layout = size === 'phone' ? { width: 1490 } : { width: 1816, style: 'img{width:900px}' };
    await compose(path.join(folder, `${state}-${size}.png`), pictures, { height: 100, ...layout });
  }
}

async function drawIcons() {
  const assets = path.join(ROOT, 'apps/web/public/assets');
  // A phone rounds the corners itself.
  const icon = fs.readFileSync(path.join(assets, 'icon.svg'), 'utf8').replace(/ rx="\d+"/, '');
  for (const size of [192, 512]) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    await page.setContent(`<body style="margin:0">${icon}`);
    await page.screenshot({ path: path.join(assets, `icon-${size}.png`) });
  }
}

const ending = new AbortController();
setMaxListeners(0, ending.signal);
try {
  const pages = {
    desktop: await signedIn(folder ? SIZES.desktop : { viewport: { width: 1000, height: 740 } }),
    phone: await signedIn({ ...SIZES.phone, colorScheme: 'dark' }),
  };
  if (folder) await drawAll(pages, 'empty', VIEWS);
  const scene = await setWebScene({ env, cwd, crewline }, ending.signal);
  if (folder) {
    const [{ id }] = (await scene.user.inbox({ order: 'newest' })).messages;
    await drawAll(pages, 'busy', [...VIEWS, `tasks/${scene.review}`, `tasks/${scene.review}/diff`]);
    await drawAll(pages, 'forms', [...FORMS, `mail/thread/${id}`, 'agents/brisk-otter']);
    await crowd(scene);
    await drawAll(pages, 'crowded', VIEWS);
  } else {
    const pictures = [await shoot(pages.desktop, 'needs'), await shoot(pages.phone, 'agents')];
    const style = 'img{border:1px solid #8886;border-radius:12px}';
    await compose(path.join(ROOT, 'docs/web.png'), pictures, { width: 1380, height: 742, style });
    await drawIcons();
  }
} finally {
  ending.abort();
  await browser.close();
  crewline('web', 'stop');
  crewline('daemon', 'stop');
  fs.rmSync(home, { recursive: true, force: true });
}
