import os from 'node:os';
import type { HarnessAdapter } from '../adapter.ts';
import { filesByField } from '../hooks/common-dialect.ts';
import { pluginDialect } from '../plugins/plugin-dialect.ts';
import { tools } from './tools.ts';

/** pi's tools drop a leading @ from a path, and take ~ for the home folder. */
const asPiReads = (file: string): string => file.replace(/^@/, '').replace(/^~(?=\/)/, () => os.homedir());

export const piAdapter: HarnessAdapter = {
  name: 'pi',
  title: 'pi',

  markers: ['PI_SESSION_ID'],
  runVariables: ['PI_CODING_AGENT', 'PI_SESSION_FILE'],
  conversationVariable: 'PI_SESSION_ID',
  program: /(^|\/)pi$|\/pi-coding-agent\//,
  mcpClient: /^pi$/,
  sharesProcess: false,

  projectSettings: ['.pi'],

  ...pluginDialect({ ...tools, filesOf: (input) => filesByField(input).map(asPiReads) }),
};
