import fs from 'node:fs';
import path from 'node:path';

export function writeJson(folder, name, value) {
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(folder, name), JSON.stringify(value, null, 2));
}
