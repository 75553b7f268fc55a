import { DAEMON_SETTINGS, DEFAULT_SETTINGS, flagOf, variableOf } from '@crewline/home';
import { declaredFields, requireComment, type Field } from './declared-fields.ts';
import { anyOf, code, page, sentence, table } from './markdown.ts';
import { VARIABLES } from './variables.ts';

const SOURCE = 'packages/home/src/settings';

export function settingsPage(): string {
  return page('Settings', `${SOURCE} and tooling/reports/src/pages/variables.ts`, [
    '## config.json',
    `The file is in the home, and optional. \`wakeBudget.perTenMinutes\` stands for a key within \`wakeBudget\`.
[Set-up](../setup.md#settings) has an example.`,
    table(
      ['Key', 'Takes', 'Default', 'Meaning'],
      keyRows(declaredFields(`${SOURCE}/settings.ts`, 'Settings'), DEFAULT_SETTINGS),
    ),
    '## Notifications',
    `\`notifications\` in \`config.json\` is a list of objects with these keys.
[Notifications](../notifications.md) has examples.`,
    table(
      ['Key', 'Takes', 'Default', 'Meaning'],
      keyRows(declaredFields(`${SOURCE}/notification-settings.ts`, 'NotificationEntry'), {}),
    ),
    '## The daemon',
    `A flag of \`crewline daemon run\` outranks a variable, which outranks the key under \`daemon\` in \`config.json\`.
[Operations](../operations.md#settings) has an example, and [upkeep](../upkeep.md) says what pruning keeps.`,
    table(['Flag', 'Variable', 'Key', 'Meaning'], daemonRows()),
    '## Other variables',
    table(
      ['Variable', 'Meaning'],
      Object.entries(VARIABLES).map(([name, meaning]) => [code(name), meaning]),
    ),
  ]);
}

function keyRows(fields: Field[], defaults: object, prefix = ''): string[][] {
  return fields.flatMap((field) => {
    const key = prefix + field.name;
    const value: unknown = Reflect.get(defaults, field.name);
    const parts = field.fields();
    if (parts.length > 0) return keyRows(parts, value ?? {}, `${key}.`);
    const byDefault = value === undefined ? field.defaultValue : JSON.stringify(value);
    return [[code(key), takenBy(field.type), byDefault === undefined ? '' : code(byDefault), requireComment(field)]];
  });
}

function takenBy(type: string): string {
  const values = /^Record<string, (.*)>$/.exec(type)?.[1];
  return values === undefined ? anyOf(type.split(' | ')) : `An object of ${takenBy(values)}`;
}

function daemonRows(): string[][] {
  const fields = declaredFields(`${SOURCE}/daemon-settings.ts`, 'DAEMON_SETTINGS');
  return Object.entries(DAEMON_SETTINGS).map(([name, { takes, help }]) => [
    code(takes === 'switch' ? flagOf(name) : `${flagOf(name)} <${takes}>`),
    code(variableOf(name)),
    code(name),
    `${sentence(help)} ${fields.find((field) => field.name === name)?.comment ?? ''}`,
  ]);
}
