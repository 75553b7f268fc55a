import type { Diagnosis, ReportedFinding } from '@crewline/doctor';
import { withLocalTimes } from '@crewline/station';
import { styled, type Block, type Style } from '../output/view.ts';

const STYLES: Record<ReportedFinding['severity'], Style> = {
  ok: 'green',
  note: 'cyan',
  warning: 'yellow',
  error: 'red',
};

export function diagnosisBlocks({ findings, repairs }: Diagnosis): Block[] {
  const having = (severity: string): ReportedFinding[] => findings.filter((finding) => finding.severity === severity);
  const [errors, warnings] = [having('error').length, having('warning').length];
  const repairable = findings.filter(({ repair }) => repair !== undefined).length;
  const made = repairs?.map(({ code, repair }) => [styled('green', `repaired[${code}]: `), `${repair}.`]);
  return [
    ...(made ? [...made, made.length > 0 ? 'Checked again:' : 'No repair was made.', ''] : []),
    ...findings.flatMap(findingBlocks),
    '',
    styled('bold', errors + warnings === 0 ? 'Nothing is wrong.' : `Errors: ${errors}. Warnings: ${warnings}.`),
    ...(repairable > 0 && !repairs ? [`"crewline doctor --fix" can repair ${repairable} of them.`] : []),
  ];
}

function findingBlocks({ code, severity, message, fix }: ReportedFinding): Block[] {
  const label = severity === 'ok' ? 'ok: ' : `${severity}[${code}]: `;
  // A roster's warning brings this label with it.
  const text = message.startsWith(label) ? message.slice(label.length) : message;
  return [
    [styled(STYLES[severity], label), withLocalTimes(text)],
    ...(fix === undefined ? [] : [['  ', styled('bold', 'Fix: '), fix]]),
  ];
}
