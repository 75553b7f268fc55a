import fs from 'node:fs';
import path from 'node:path';

/** Changes a JSON file in the stage's home, as its user would. */
export function editSettings({ home }, name, change) {
  const file = path.join(home, name);
  const settings = JSON.parse(fs.readFileSync(file, 'utf8'));
  change(settings);
  fs.writeFileSync(file, JSON.stringify(settings, null, 2));
}
