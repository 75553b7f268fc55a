import { BusError } from '@crewline/protocol/wire';
import { claudeInstaller } from '../claude/install.ts';
import { codexInstaller } from '../codex/install.ts';
import { cursorInstaller } from '../cursor/install.ts';
import { geminiInstaller } from '../gemini/install.ts';
import type { Installer } from './installer.ts';

export const installers: readonly Installer[] = [claudeInstaller, codexInstaller, geminiInstaller, cursorInstaller];

export const harnessNames = installers.map(({ adapter }) => adapter.name);

export function installerNamed(name: string): Installer {
  const installer = installers.find(({ adapter }) => adapter.name === name.toLowerCase());
  if (installer) return installer;
  throw new BusError(
    'unknown_harness',
    `Crewline knows no harness ${JSON.stringify(name)}. Name one of: ${harnessNames.join(', ')}.`,
    { candidates: harnessNames },
  );
}
