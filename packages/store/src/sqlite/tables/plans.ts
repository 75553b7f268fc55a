import type { PlanRecord } from '../../records/plans.ts';
import type { Connection } from '../connection.ts';

export function putPlan(db: Connection, plan: PlanRecord, context: string): void {
  const sql = 'REPLACE INTO plans (number, project, record, context) VALUES (?, ?, ?, ?)';
  db.run(sql, plan.number, plan.project, JSON.stringify(plan), context);
}

export function findPlan(db: Connection, number: number): { plan: PlanRecord; context: string } | undefined {
  const row = db.get<{ record: string; context: string }>('SELECT record, context FROM plans WHERE number = ?', number);
  return row && { plan: JSON.parse(row.record) as PlanRecord, context: row.context };
}

export function listPlans(db: Connection, project: string): PlanRecord[] {
  return db.records('SELECT record FROM plans WHERE project = ? ORDER BY number DESC', project);
}
