import fs from 'node:fs';
import path from 'node:path';

/** Changes Codex's settings before it starts. Its shared server would refuse a feature that a flag alone asked for. */
export function editCodexConfig({ home }, change) {
  const file = path.join(home, '.codex/config.toml');
  fs.writeFileSync(file, change(fs.readFileSync(file, 'utf8')));
}

/** Codex offers apply_patch only to a model whose name starts as one that it knows. */
export const withPatchTool = (config) => config.replace('"mock-model"', '"gpt-5.5-mock-model"');

/** Changes a JSON file in the stage's home, as its user would. */
export function editSettings({ home }, name, change) {
  const file = path.join(home, name);
  const settings = JSON.parse(fs.readFileSync(file, 'utf8'));
  change(settings);
  fs.writeFileSync(file, JSON.stringify(settings, null, 2));
}
