import fs from 'node:fs';
import path from 'node:path';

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
    fs.mkdirSync(path.join(home, '.claude'));
    fs.writeFileSync(path.join(home, '.claude.json'), JSON.stringify(state, null, 2));
    // Auto mode needs the vendor's service, and would hide a tool that setup failed to approve.
    const settings = { permissions: { defaultMode: 'default' } };
    fs.writeFileSync(path.join(home, '.claude/settings.json'), JSON.stringify(settings, null, 2));
    return { ANTHROPIC_BASE_URL: modelUrl, ANTHROPIC_API_KEY: key, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' };
  },
};
