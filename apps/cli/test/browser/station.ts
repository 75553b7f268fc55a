import { AxeBuilder } from '@axe-core/playwright';
import { launchChromium, SIZES } from '@crewline/scratch-browser';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';

let browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

/** The phone is in the dark, so that both colour schemes are checked. */
export function atBothSizes(tests) {
  describe('on a phone', () => tests({ ...SIZES.phone, colorScheme: 'dark' }));
  describe('on a desktop', () => tests(SIZES.desktop));
}

/** A new browser profile. Its test fails at an uncaught error, a breach of the content policy or a request to another origin. */
export async function openPage(url, size = SIZES.desktop) {
  const context = await browser.newContext({ ...size, ignoreHTTPSErrors: true });
  const page = await context.newPage();
  page.setDefaultTimeout(20_000);
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('dialog', (dialog) => faults.push(`a dialog: ${dialog.message()}`));
  page.on('console', (message) => /Content Security|Trusted/.test(message.text()) && faults.push(message.text()));
  page.on('request', (request) => new URL(request.url()).origin === new URL(url).origin || faults.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);

  const press = (locator) => (size.hasTouch ? locator.tap() : locator.click());
  /** What a person does, within one part of the page. */
  const within = (scope) => ({
    scope,
    press: (name) => press(scope.getByRole('button', { name, exact: typeof name === 'string' })),
    follow: (name) => press(scope.getByRole('link', { name }).first()),
    type: (label, text) => scope.getByLabel(label, { exact: true }).fill(text),
    choose: (label, option) => scope.getByLabel(label, { exact: true }).selectOption(option),
    sees: (text) => scope.getByText(text).first().waitFor(),
    losesSightOf: (text) => scope.getByText(text).waitFor({ state: 'detached' }),
  });
  return {
    ...within(page),
    page,
    card: (text) => within(page.getByRole('article').filter({ hasText: text })),
    goTo: (address) => page.goto(new URL(`#/${address}`, url).href),
    async expectAccessible() {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
      expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
      const width = await page.locator('html').evaluate((html) => html.scrollWidth);
      expect(width, 'It scrolls sideways').toBeLessThanOrEqual(size.viewport.width);
    },
  };
}

export async function openStation(world, size) {
  const station = await openPage((await world.json(['web', '--no-open'])).url, size);
  await station.page.getByRole('navigation', { name: 'Sections' }).waitFor();
  return station;
}

export async function mailOf({ bus }, target) {
  return (await bus.inbox({ target, status: 'all', order: 'oldest' })).messages.map(({ body }) => body);
}
