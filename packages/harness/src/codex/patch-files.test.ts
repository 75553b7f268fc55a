import { expect, test } from 'vitest';
import { codexAdapter } from './adapter.ts';

test("a patch's files are found beside a part that is no text", () => {
  const command = [{ toString: 0 }, '*** Update File: src/a.ts'];
  const payload = {
    session_id: 's1',
    hook_event_name: 'PreToolUse',
    tool_name: 'apply_patch',
    tool_input: { command },
  };
  expect(codexAdapter.readEvents(payload)).toMatchObject([{ files: ['src/a.ts'] }]);
});
