import { writeAtomically } from '../files/write-atomically.ts';
import { HomeError } from '../home-error.ts';
import type { Home } from '../locate-home.ts';
import { prepareHome } from '../prepare-home.ts';
import { parseConfig, readConfigText } from './config-file.ts';
import { settingsOf } from './read-settings.ts';
import type { Settings } from './settings.ts';

type Choices = Partial<Pick<Settings, 'projectDefault' | 'projects' | 'projectSettings' | 'answers'>>;

/** Merges these choices into `config.json`, and keeps every other key, known or not. An undefined project setting is removed. */
export async function updateSettings(
  home: Home,
  { projectDefault, projects, projectSettings, answers }: Choices,
): Promise<void> {
  const { whileLocked } = await import('../files/while-locked.ts');
  prepareHome(home);
  try {
    await whileLocked(home.config, () => {
      const text = readConfigText(home);
      const config = parseConfig(home, text);
      const current = settingsOf(home, config);
      const updated = {
        ...config,
        ...(projectDefault && { projectDefault }),
        ...(answers && { answers }),
        ...(projects && { projects: { ...current.projects, ...projects } }),
        ...(projectSettings && { projectSettings: merged(current.projectSettings, projectSettings) }),
      };
      if (JSON.stringify(updated) !== JSON.stringify(config)) writeAtomically(home.config, inStyleOf(text, updated));
    });
  } catch (cause) {
    if (cause instanceof HomeError) throw cause;
    throw new HomeError(
      'home_unwritable',
      `Cannot write ${home.config} (${(cause as Error).message}). Make it a file that you can write.`,
      { cause },
    );
  }
}

function merged(
  current: Settings['projectSettings'],
  changed: Settings['projectSettings'],
): Settings['projectSettings'] {
  const updates = Object.entries(changed).map(([key, values]) => [key, { ...current[key], ...values }] as const);
  return { ...current, ...Object.fromEntries(updates) };
}

function inStyleOf(text: string, config: object): string {
  const json = `${JSON.stringify(config, undefined, /^[ \t]+(?=")/m.exec(text)?.[0] ?? 2)}\n`;
  return text.includes('\r\n') ? json.replaceAll('\n', '\r\n') : json;
}
