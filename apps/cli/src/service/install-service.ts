import { hash } from 'node:crypto';
import fs from 'node:fs';
import { homedir } from 'node:os';
import { installLauncher, writing, type Installation } from '@crewline/harness/setup';
import {
  locateHome,
  prepareHome,
  readDaemonSettings,
  variableOf,
  writeAtomically,
  type DaemonSettings,
  type Environment,
  type Home,
} from '@crewline/home';
import { BusError, quote } from '@crewline/protocol/wire';
import { launchdService } from './launchd.ts';
import { readOwnFile, removeOwnFile, signedText } from './service-file.ts';
import type { Service } from './service-manager.ts';
import { systemdService } from './systemd.ts';

const MANAGERS = { systemd: systemdService, launchd: launchdService };

export interface ServiceOptions {
  manager: keyof typeof MANAGERS;
  remove?: boolean;
  dryRun?: boolean;
}

export interface ServiceReport {
  manager: ServiceOptions['manager'];
  file: string;
  /** What was done, or in a dry run would be. */
  change: 'written' | 'unchanged' | 'removed' | 'absent';
  dryRun: boolean;
  text: string | null;
  /** For the user to run. */
  commands: string[];
  warnings: string[];
}

export function installService(
  env: Environment,
  installation: Installation,
  options: ServiceOptions,
  checkUsable: (settings: DaemonSettings) => void,
): ServiceReport {
  const { manager, remove = false, dryRun = false } = options;
  const home = locateHome(env);
  const service = describeService(manager, home, env);
  const { file } = service;
  const before = readOwnFile(service);
  const report = { manager, file, dryRun, text: null, commands: [], warnings: [] };

  if (remove) {
    if (before === undefined) return { ...report, change: 'absent' };
    if (!dryRun) removeOwnFile(service);
    return { ...report, change: 'removed', commands: service.toStop };
  }

  const [here, inFile] = [readDaemonSettings(home, env), readDaemonSettings(home, {})];
  const warnings = checkSettings(home, here, inFile);
  checkUsable(inFile);
  const text = signedText(service);
  if (!dryRun) {
    prepareHome(home);
    installLauncher(home, installation);
    if (text !== before) writing(file, () => writeAtomically(file, text, { mode: 0o644 }));
  }
  return { ...report, change: text === before ? 'unchanged' : 'written', text, commands: service.toEnable, warnings };
}

function describeService(manager: ServiceOptions['manager'], home: Home, env: Environment): Service {
  if (/\p{Cc}/u.test(home.directory)) {
    const message = `The home ${quote(home.directory)} has a control character, which a service cannot name. Set CREWLINE_HOME to another folder.`;
    throw new BusError('invalid_home', message);
  }
  const userFolder = env.HOME || homedir();
  const isDefault = home.directory === locateHome({ HOME: userFolder }).directory;
  const suffix = isDefault ? '' : `-${hash('sha256', home.directory).slice(0, 8)}`;
  return MANAGERS[manager]({ home, userFolder, env, suffix });
}

/**
 * The service's file holds no setting. So it holds no password, and a daemon that a hook starts in the service's
 * absence serves the same bus in the same way.
 */
function checkSettings(home: Home, here: DaemonSettings, inFile: DaemonSettings): string[] {
  const names = (Object.keys(here) as (keyof DaemonSettings)[]).filter((name) => here[name] !== inFile[name]);
  if (names.length > 0) {
    throw new BusError(
      'invalid_config',
      `The service would run without ${names.map(variableOf).join(' and ')}, so nothing was written. Set ${names.map((name) => `daemon.${name}`).join(' and ')} in ${home.config}, and run this again.`,
    );
  }
  const hasPassword = /^[^/]*\/\/[^/@]*:[^/]*@|[?&]password=/.test(inFile.database ?? '');
  const isExposed = hasPassword && (fs.statSync(home.config).mode & 0o044) !== 0;
  return isExposed ? [`${home.config} holds a password and is not private. Give it the mode 600.`] : [];
}
