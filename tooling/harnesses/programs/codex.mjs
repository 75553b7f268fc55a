import fs from 'node:fs';
import path from 'node:path';

export const codex = {
  release: '@openai/codex@0.177.3',
  readyScreen: /mock-model.* · /,
  trustDialog: { screen: /2\. Trust all and continue/, chosen: /› 2\. Trust all/ },
  permissionScreen: /Would you like to run the following command\?/,
  quitCommand: '/quit',
  /** Its app server ends a conversation about a minute after its terminal has closed. */
  departureMs: 100_000,
  resumeArgs: 'resume --last',
  unattendedArgs: '-s danger-full-access -a never',
  conversations: '.codex/sessions',
  headlessArgs: (prompt) => ['exec', prompt],

  prepare({ home, project, modelUrl, key }) {
    const config = `model = "mock-model"
model_provider = "mock"

[model_providers.mock]
name = "mock"
base_url = "${modelUrl}/v1"
env_key = "MOCK_MODEL_KEY"
wire_api = "responses"

[projects.${JSON.stringify(project)}]
trust_level = "trusted"
`;
    fs.mkdirSync(path.join(home, '.codex'));
    fs.writeFileSync(path.join(home, '.codex/config.toml'), config);
    return { MOCK_MODEL_KEY: key };
  },
};
