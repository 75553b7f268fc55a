import { answerHook } from '@crewline/conversation';
import { harnessNamed } from '@crewline/harness';
import { expect, test } from 'vitest';
import { worldWith } from './support/world.ts';

const claude = harnessNamed('claude');

/** A harness whose one hook before a tool both checks the edit and brings the mail. */
const harness = {
  ...claude,
  program: /^$/,
  readEvents(payload) {
    const [event] = claude.readEvents(payload);
    return event.moment === 'edit' ? [event, { ...event, moment: 'tool', files: [], canTell: true }] : [event];
  },
};

test('a hook that means two moments prints one answer, and a denial leaves the mail for the next hook', async () => {
  const world = await worldWith('ada');
  async function hook(fields) {
    const printed = [];
    const payload = { session_id: 's1', cwd: world.project, ...fields };
    await answerHook(harness, payload, {
      env: { ...world.env, CREWLINE_AGENT: 'bo', CREWLINE_HOOK_TIMEOUT: '1h' },
      // No harness runs here, so its sentinel is a program that ends at once.
      commandFor: () => [process.execPath, '--version'],
      print: async (text) => printed.push(JSON.parse(text).hookSpecificOutput) > 0,
    });
    return printed;
  }
  const edit = () => hook({ hook_event_name: 'PreToolUse', tool_name: 'Write', tool_input: { file_path: 'a.ts' } });

  await hook({ hook_event_name: 'SessionStart' });
  await world.json(['reserve', 'a.ts', '--as', 'ada']);
  await world.send('ada', { priority: 'urgent' });

  expect(await edit()).toEqual([expect.objectContaining({ permissionDecision: 'deny' })]);
  await world.json(['release', '--as', 'ada']);
  expect(await edit()).toEqual([expect.objectContaining({ additionalContext: expect.stringContaining('ada') })]);
  expect(await edit()).toEqual([]);
});
