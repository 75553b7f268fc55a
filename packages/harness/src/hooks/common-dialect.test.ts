import { expect, test } from 'vitest';
import { hookEntries } from '../setup/entries.ts';
import { readCommonEvents } from './common-dialect.ts';

const dialect = { name: 'two', events: { BeforeTool: ['edit', 'tool'] }, editTools: 'write' };
const payload = { hook_event_name: 'BeforeTool', session_id: 's1', tool_input: { file_path: 'a.ts' } };

test('one event can mean several moments, and is then hooked for every tool', () => {
  expect(readCommonEvents(dialect, { ...payload, tool_name: 'write' })).toMatchObject([
    { moment: 'edit', files: ['a.ts'] },
    { moment: 'tool', files: [] },
  ]);
  expect(readCommonEvents(dialect, { ...payload, tool_name: 'read' })).toMatchObject([{ moment: 'tool' }]);
  expect(hookEntries(dialect, '/crewline', (command) => ({ command }))).toMatchObject([{ matcher: undefined }]);
});
