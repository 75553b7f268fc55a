import path from 'node:path';
import { shellQuote } from '@crewline/harness';
import { RESTART_SECONDS, serviceCommand, type Service, type ServiceRequest } from './service-manager.ts';

const DOMAIN = 'gui/$(id -u)';

function string(text: string): string {
  return `<string>${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')}</string>`;
}

/** launchd throttles the CPU and disk of any job whose `ProcessType` is not `Interactive`, and hooks wait for this one. */
export function launchdService({ home, userFolder, suffix }: ServiceRequest): Service {
  const label = `crewline.daemon${suffix}`;
  const file = path.join(userFolder, 'Library', 'LaunchAgents', `${label}.plist`);
  const unload = `launchctl bootout ${DOMAIN}/${label}`;
  return {
    file,
    // A job that is loaded already keeps its old definition, and cannot be loaded again.
    toEnable: [`${unload} 2>/dev/null || true`, `launchctl bootstrap ${DOMAIN} ${shellQuote(file)}`],
    toStop: [unload],
    text: (comment) => `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<!-- ${comment} -->
<plist version="1.0">
<dict>
  <key>Label</key>
  ${string(label)}
  <key>ProgramArguments</key>
  <array>
    ${serviceCommand(home).map(string).join('\n    ')}
  </array>
  <key>EnvironmentVariables</key>
  <dict>
    <key>CREWLINE_HOME</key>
    ${string(home.directory)}
  </dict>
  <key>StandardErrorPath</key>
  ${string(home.log)}
  <key>ProcessType</key>
  <string>Interactive</string>
  <key>RunAtLoad</key>
  <true/>
  <key>KeepAlive</key>
  <dict>
    <key>SuccessfulExit</key>
    <false/>
  </dict>
  <key>ThrottleInterval</key>
  <integer>${RESTART_SECONDS}</integer>
</dict>
</plist>
`,
  };
}
