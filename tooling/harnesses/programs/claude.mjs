import path from 'node:path';
import { writeJson } from './write-json.mjs';

export const claude = {
  release: '@anthropic-ai/claude-code@2.1.358',
  readyScreen: /for shortcuts|shift\+tab/,
  permissionScreen: /Do you want to proceed\?/,
  /** Only a subscription's limit has a known end. */
  subscription: { CLAUDE_CODE_OAUTH_TOKEN: 'made-up', ANTHROPIC_API_KEY: '' },
  quitCommand: '/exit',
  clearCommand: '/clear',
  resumeArgs: '--continue',
  unattendedArgs: '--allowedTools Bash Write',
  conversations: '.claude/projects',
  headlessArgs: (prompt) => ['-p', prompt],

  prepare({ home, project, modelUrl, key }) {
    const state = {
      hasCompletedOnboarding: true,
      hasSeenAutoDefaultNudge: true,
      projects: { [project]: { hasTrustDialogAccepted: true } },
      customApiKeyResponses: { approved: [key] },
    };
    writeJson(home, '.claude.json', state);
    // Auto mode needs the vendor's service, and would hide a tool that setup failed to approve.
    const settings = { permissions: { defaultMode: 'default' } };
    writeJson(path.join(home, '.claude'), 'settings.json', settings);
    return { ANTHROPIC_BASE_URL: modelUrl, ANTHROPIC_API_KEY: key, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' };
  },
};
