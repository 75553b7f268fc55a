import type { PlanRecord } from '../../records/plans.ts';
import type { Connection } from '../connection.ts';

export function putPlan(db: Connection, plan: PlanRecord, context: string): void {
  db.run(
    `INSERT INTO plans (number, project, record, context) VALUES ($1, $2, $3, $4)
     ON CONFLICT (number) DO UPDATE SET project = $2, record = $3, context = $4`,
    plan.number,
    plan.project,
    JSON.stringify(plan),
    context,
  );
}

export async function findPlan(
  db: Connection,
  number: number,
): Promise<{ plan: PlanRecord; context: string } | undefined> {
  const [row] = await db.all<{ record: string; context: string }>(
    'SELECT record, context FROM plans WHERE number = $1',
    number,
  );
  return row && { plan: JSON.parse(row.record) as PlanRecord, context: row.context };
}

export function listPlans(db: Connection, project: string): Promise<PlanRecord[]> {
  return db.records('SELECT record FROM plans WHERE project = $1 ORDER BY number DESC', project);
}
