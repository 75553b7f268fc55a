import fs from 'node:fs';
import path from 'node:path';
import type { EditContext } from './edit.ts';
import type { PluginFile } from './installer.ts';
import type { Installation } from './launcher.ts';

/** A plugin is copied whole, so that it still loads once Crewline has been moved or removed. */
export function pluginSource(
  { entry }: PluginFile,
  { harness, launcher }: EditContext,
  { script }: Installation,
): string {
  const built = fs.readFileSync(path.join(path.dirname(script), 'plugins', harness, `${entry}.js`), 'utf8');
  return `const LAUNCHER = ${JSON.stringify(launcher)};\n${built}`;
}
