import type { CheckContext } from './check-context.ts';
import { examine } from './examine.ts';
import { error, hasError, type Finding } from './finding.ts';
import { interruption, withinLimits } from './within-limits.ts';
import { causeOf } from './wording.ts';

export interface ReportedFinding extends Omit<Finding, 'repair'> {
  /** What `--fix` would do about it. */
  repair?: string;
}

interface RepairMade {
  /** Of the finding. */
  code: string;
  repair: string;
}

export interface Diagnosis {
  ok: boolean;
  findings: ReportedFinding[];
  /** Only with `fix`. The findings are from after these. */
  repairs?: RepairMade[];
}

export async function runDoctor(context: CheckContext, { fix }: { fix: boolean }): Promise<Diagnosis> {
  const repairs: RepairMade[] = [];
  const failures: Finding[] = [];
  const tried = new Set<string>();

  async function tryRepair({ code, repair }: Finding): Promise<void> {
    if (!repair || tried.has(repair.description)) return;
    tried.add(repair.description);
    try {
      await withinLimits(context, repair.run);
      repairs.push({ code, repair: repair.description });
    } catch (failure) {
      const message = `The repair of ${code} failed: ${causeOf(failure)}.`;
      failures.push(error('E-DOC-002', message, `${repair.description} yourself.`));
    }
  }

  // One repair can bring to light what needs another. None is tried twice, so this ends.
  for (;;) {
    const found = await examine(context);
    if (context.interrupted.aborted) throw interruption();
    const triedBefore = tried.size;
    if (fix) for (const finding of found) await tryRepair(finding);
    if (tried.size > triedBefore) continue;

    const findings = [...found, ...failures];
    return {
      ok: !hasError(findings),
      findings: findings.map((finding) => ({ ...finding, repair: finding.repair?.description })),
      ...(fix && { repairs }),
    };
  }
}
