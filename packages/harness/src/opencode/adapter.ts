import type { HarnessAdapter } from '../adapter.ts';
import { filesByField } from '../hooks/common-dialect.ts';
import { filesInPatch } from '../hooks/patch-files.ts';
import { pluginDialect } from '../plugins/plugin-dialect.ts';
import { tools } from './tools.ts';

export const opencodeAdapter: HarnessAdapter = {
  name: 'opencode',
  title: 'OpenCode',

  markers: ['OPENCODE_SESSION_ID'],
  conversationVariable: 'OPENCODE_SESSION_ID',
  program: /(^|\/)opencode2?(\.\w+)?$/,
  mcpClient: /^opencode$/,
  conversationMeta: 'ai.opencode/sessionID',
  sharesProcess: true,
  // Its hooks always run in a server, and never in the terminal's own process.
  isDetached: () => true,

  projectSettings: ['.opencode', 'opencode.json', 'opencode.jsonc'],

  ...pluginDialect({ ...tools, filesOf: (input) => [...filesByField(input), ...filesInPatch(input.patchText)] }),
  answer: { by: 'hook', format: (_payload, answer) => answer },
};
