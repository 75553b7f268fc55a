import path from 'node:path';
import { RESTART_SECONDS, serviceCommand, type Service, type ServiceRequest } from './service-manager.ts';

/** systemd reads a percent sign as a specifier even between quotes. */
const quote = (word: string): string => `"${word.replace(/["\\]/g, '\\$&').replaceAll('%', '%%')}"`;

/** Only in a command line does it expand variables. */
const argument = (word: string): string => quote(word).replaceAll('$', () => '$$');

export function systemdService({ home, userFolder, env, suffix }: ServiceRequest): Service {
  const unit = `crewline${suffix}.service`;
  const { XDG_CONFIG_HOME: configured = '' } = env;
  const config = path.isAbsolute(configured) ? configured : path.join(userFolder, '.config');
  const folder = path.join(config, 'systemd', 'user');
  return {
    file: path.join(folder, unit),
    enabledBy: path.join(folder, 'default.target.wants', unit),
    toEnable: [
      'systemctl --user daemon-reload',
      `systemctl --user enable ${unit}`,
      `systemctl --user restart ${unit}`,
      'loginctl enable-linger',
    ],
    toStop: [`systemctl --user stop ${unit}`, 'systemctl --user daemon-reload'],
    text: (comment) => `# ${comment}
[Unit]
Description=Crewline daemon
StartLimitIntervalSec=0

[Service]
Environment=${quote(`CREWLINE_HOME=${home.directory}`)}
ExecStart=${serviceCommand(home).map(argument).join(' ')}
Restart=on-failure
RestartSec=${RESTART_SECONDS}

[Install]
WantedBy=default.target
`,
  };
}
