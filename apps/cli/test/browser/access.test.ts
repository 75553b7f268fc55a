import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { reportingAgent } from '../support/reporting.ts';
import { logIn, proxyTo, teamBus } from '../support/team.ts';
import { worldWith } from '../support/world.ts';
import { atBothSizes, mailOf, openPage, openStation } from './station.ts';

atBothSizes((size) => {
  test('a link signs in one browser, leaves no secret in its address, and a revoked one is out at once', async () => {
    const world = await worldWith();
    const { url } = await world.json(['web', '--no-open']);
    const first = await openPage(url, size);
    await first.sees('Nothing needs you');
    expect(first.page.url()).toBe(new URL('#/needs', url).href);
    expect(await first.page.context().cookies()).toEqual([]);
    const second = await openPage(url, size);
    await second.sees('That link has been used');
    await second.expectAccessible();

    await second.type('Or paste its link here', (await world.json(['web', '--no-open'])).url);
    await second.press('Sign in');
    await second.follow('Devices');
    await second.sees('this one');
    await second.expectAccessible();
    await world.json(['web', 'revoke', (await world.json(['web', 'list'])).devices[0].id]);
    await first.sees('This browser has been signed out.');
    await expect.poll(() => second.page.getByRole('article').count()).toBe(1);
    await second.press('Sign out');
    await second.press('Yes');
    await second.sees('To sign in, run');
  });

  test('a lost daemon is shown, a draft survives it and a reload, and the browser stays signed in', async () => {
    const world = await worldWith('ada');
    const station = await openStation(world, size);
    await station.goTo('mail/new');
    await station.type('To', 'ada');
    await station.type('Message', 'Half a thought');
    await world.killDaemon();
    await station.sees('The connection is lost');
    await station.expectAccessible();
    await world.json(['daemon', 'start']);
    await station.losesSightOf('The connection is lost');
    await station.page.reload();
    await station.press('Send');
    await station.sees('Sent to ada');
    expect(await mailOf(world, 'ada')).toEqual(['Half a thought']);
    await station.losesSightOf('The helper on your computer');
  });

  test("a teammate signs in over the daemon's TLS, and sees only what their token allows", async () => {
    const team = await teamBus({ hasTls: true });
    const maya = await logIn(team);
    await maya.json(['join', 'hers']);
    await team.bus.join({ alias: 'theirs', project: 'shop' });
    await team.bus.join({ alias: 'blogger', project: 'blog' });
    await (await reportingAgent(team, 'asker')).ask({ text: 'the prompt of the operator' });
    const station = await openStation(maya, size);
    await station.sees('Nothing needs you');
    await station.follow('Agents');
    await station.card('hers').press('Pause');
    await team.event({ type: 'agent.paused', alias: 'hers' });
    expect(await station.card('theirs').scope.getByRole('button').allTextContents()).toEqual(['Write']);
    expect(await station.page.getByText(/blogger|helper on your computer/).count()).toBe(0);
    expect(maya.hasLocalBus()).toBe(false);
    await team.bus.revokeToken({ id: maya.id });
    await station.sees('This browser has been signed out.');
  });
});

test('another origin on loopback is sent no secret, and can neither call nor frame the station', async () => {
  const world = await worldWith();
  const station = await openStation(world);
  const base = new URL('/', station.page.url()).href;
  const received = [];
  const server = http.createServer(({ headers }, response) => {
    received.push(JSON.stringify(headers));
    response.setHeader('content-type', 'text/html').end(`<iframe src="${base}"></iframe>`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());

  const token = await station.page.evaluate('Object.values(localStorage)[0]');
  expect(token).toMatch(/^crewline_/);
  const other = await station.page.context().newPage();
  await other.goto(`http://127.0.0.1:${server.address().port}/`);
  expect(received.join()).not.toMatch(/cookie|crewline/);
  expect(await other.evaluate('localStorage.length')).toBe(0);
  expect(other.frames()[1].url()).toMatch(/^chrome-error:/);

  const tries = await other.evaluate(
    ([url, stolen]) => {
      const post = (more) => fetch(url, { method: 'POST', body: '{"to":["user"],"body":"Forged"}', ...more });
      const calls = [
        post({ mode: 'no-cors', credentials: 'include' }),
        post({ headers: { authorization: `Bearer ${stolen}` } }),
      ];
      return Promise.all(
        calls.map((call) =>
          call.then(
            ({ type }) => type,
            ({ name }) => name,
          ),
        ),
      );
    },
    [`${base}v1/messages`, token],
  );
  expect(tries[1]).toBe('TypeError');
  expect((await world.bus.threads({})).latest).toEqual([]);
});

test('behind a proxy with a path, a send whose answer was lost is made once, and the page can be installed', async () => {
  const world = await worldWith('ada');
  const { url: local } = await world.bus.serveWeb({});
  const proxy = await proxyTo({ url: local.slice(0, -1) });
  let isLosing = true;
  proxy.meddle = (request, response) => {
    request.url = request.url.replace('/crew/', '/');
    if (isLosing && request.method === 'POST' && request.url === '/v1/messages')
      response.writeHead = () => response.destroy();
    return false;
  };
  const station = await openPage((await world.bus.createSignInLink({ url: `${proxy.url}/crew` })).url);
  await station.sees('The helper on your computer is not running');
  await station.goTo('mail/new');
  await station.type('To', 'ada');
  await station.type('Message', 'Once');
  await station.press('Send');
  await station.sees('may not have arrived');
  isLosing = false;
  await station.page.reload();
  await station.press('Send');
  await station.sees('Sent to ada');
  expect(await mailOf(world, 'ada')).toEqual(['Once']);

  const session = await station.page.context().newCDPSession(station.page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== 'in-incognito')).toEqual([]);
  expect((await session.send('Page.getAppManifest')).manifest.startUrl).toBe(`${proxy.url}/crew/`);
});

test('the file that web hands to the browser leads to the station', async () => {
  const world = await worldWith();
  await world.json(['web'], { env: { BROWSER: 'true' } });
  const file = path.join(world.home, 'web/open.html');
  const { page } = await openPage(/url=([^#]+)/.exec(fs.readFileSync(file, 'utf8'))[1]);
  const opened = await page.context().newPage();
  await opened.goto(`file://${file}`, { waitUntil: 'commit' });
  await opened.getByText('Nothing needs you').waitFor();
  expect((await world.json(['web', 'list'])).devices).toHaveLength(1);
});

test('a sign-in that the network cuts short goes on with "Try again"', async () => {
  const world = await worldWith();
  const { url } = await world.json(['web', '--no-open']);
  const station = await openPage(new URL('/', url).href);
  await station.page.route('**/v1/me', (route) => route.abort());
  await station.type('Or paste its link here', url);
  await station.press('Sign in');
  await station.sees('The bus cannot be reached');
  await station.page.unroute('**/v1/me');
  await station.press('Try again');
  await station.sees('Nothing needs you');
  expect((await world.json(['web', 'list'])).devices).toHaveLength(1);
});
