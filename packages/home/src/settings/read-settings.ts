import { HomeError } from '../home-error.ts';
import type { Home } from '../locate-home.ts';
import { isObject, parseConfig, readConfigText, type Config } from './config-file.ts';
import { excerpt } from './excerpt.ts';
import { PROJECT_KEYS, type ProjectSettings } from './project-settings.ts';
import { DEFAULT_SETTINGS, type Settings } from './settings.ts';

/** The user's settings over the defaults. Checked by hand, since every hook pays for what this loads. */
export function readSettings(home: Home): Settings {
  return settingsOf(home, parseConfig(home, readConfigText(home)));
}

export function settingsOf(home: Home, config: Config): Settings {
  const refuse = (key: string, value: unknown, wanted: string): never => {
    throw new HomeError(
      'invalid_config',
      `In ${home.config}, ${key} is ${excerpt(value)}. Set it to ${wanted}, or remove it.`,
    );
  };
  const choice = (key: string, value: unknown): 'on' | 'off' =>
    value === 'on' || value === 'off' ? value : refuse(key, value, '"on" or "off"');
  const section = (
    key: 'projects' | 'projectSettings' | 'harnessArgs' | 'wakeBudget' | 'recovery' | 'snapshots',
  ): Config => {
    const value = config[key] === undefined ? {} : config[key];
    return isObject(value) ? value : refuse(key, value, 'an object');
  };
  const counts = <Name extends 'wakeBudget' | 'recovery' | 'snapshots'>(name: Name, least: number): Settings[Name] => {
    const entries = Object.entries(DEFAULT_SETTINGS[name]).map(([key, byDefault]) => {
      const { [key]: value = byDefault } = section(name);
      const isValid = typeof value === 'number' && Number.isSafeInteger(value) && value >= least;
      return [key, isValid ? value : refuse(`${name}.${key}`, value, `a whole number, ${least} or more`)];
    });
    return Object.fromEntries(entries) as Settings[Name];
  };
  const guard = (value: unknown): Settings['editGuard'] => {
    if (value === 'deny_once' || value === 'deny-once') return 'deny_once';
    return value === 'deny' || value === 'off' ? value : refuse('editGuard', value, '"deny_once", "deny" or "off"');
  };

  const ofProject = ([key, value]: [string, unknown]): [string, ProjectSettings] => {
    const name = `projectSettings[${excerpt(key)}]`;
    const entries = Object.entries(isObject(value) ? value : refuse(name, value, 'an object'));
    for (const [field, text] of entries) {
      // A misspelled check would let work land unchecked.
      if (!Object.hasOwn(PROJECT_KEYS, field))
        refuse(`a key of ${name}`, field, `one of ${Object.keys(PROJECT_KEYS).join(', ')}`);
      if (typeof text !== 'string' || text.trim() === '') refuse(`${name}.${field}`, text, 'a text');
    }
    return [key, Object.fromEntries(entries)];
  };

  const ofHarness = ([name, value]: [string, unknown]): [string, string[]] =>
    Array.isArray(value) && value.every((arg) => typeof arg === 'string')
      ? [name.toLowerCase(), value]
      : refuse(`harnessArgs[${excerpt(name)}]`, value, 'a list of texts, such as ["--model", "small"]');

  const notice = (value: unknown): Settings['notify'] =>
    value === 'off' || value === 'bell' || value === 'desktop'
      ? value
      : refuse('notify', value, '"off", "bell" or "desktop"');

  const { projectDefault, answers, editGuard, gitGuard } = { ...DEFAULT_SETTINGS, ...config };
  return {
    projectDefault: choice('projectDefault', projectDefault),
    projects: Object.fromEntries(
      Object.entries(section('projects')).map(([key, value]) => [key, choice(`projects[${excerpt(key)}]`, value)]),
    ),
    projectSettings: Object.fromEntries(Object.entries(section('projectSettings')).map(ofProject)),
    harnessArgs: Object.fromEntries(Object.entries(section('harnessArgs')).map(ofHarness)),
    wakeBudget: counts('wakeBudget', 0),
    recovery: counts('recovery', 1),
    answers: choice('answers', answers),
    editGuard: guard(editGuard),
    gitGuard: choice('gitGuard', gitGuard),
    snapshots: counts('snapshots', 1),
    ...(config.notify !== undefined && { notify: notice(config.notify) }),
  };
}
