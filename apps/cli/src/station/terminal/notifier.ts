import { runProgram } from '@crewline/harness';
import { inert } from '@crewline/helpers';
import type { Settings } from '@crewline/home';
import type { MailEvent } from '@crewline/station';

/** A burst of mail is one notice. */
const QUIET_MS = 3000;

/** Tells of mail for the operator, as the setting says. A desktop that takes no notice gets the bell. */
export function createNotifier(
  how: Settings['notify'],
  onProblem: (problem: string) => void,
): (mail: MailEvent) => void {
  let quietUntil = 0;
  const ring = (): void => void process.stdout.write('\x07');
  return ({ from, subject, priority }) => {
    if (how === undefined || how === 'off' || priority === 'low' || performance.now() < quietUntil) return;
    quietUntil = performance.now() + QUIET_MS;
    if (how === 'bell') {
      ring();
      return;
    }

    runProgram(desktopCommand(`Crewline: mail from ${from}`, inert(subject).slice(0, 200))).catch((error: unknown) => {
      ring();
      onProblem(`The desktop raised no notice (${(error as Error).message}). Mend that, or set notify to "bell".`);
    });
  };
}

/** The subject is an argument, and never part of a script or of markup. */
function desktopCommand(title: string, subject: string): string[] {
  if (process.platform !== 'darwin')
    return ['notify-send', '--', title, subject.replace(/[&<>\\]/g, (character) => `&#${character.charCodeAt(0)};`)];
  const script = ['on run argv', 'display notification (item 2 of argv) with title (item 1 of argv)', 'end run'];
  return ['osascript', ...script.flatMap((line) => ['-e', line]), title, subject];
}
