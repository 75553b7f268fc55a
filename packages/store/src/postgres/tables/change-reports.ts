import type { ChangeReportKey, ChangeReportRecord } from '../../records/change-reports.ts';
import type { Connection } from '../connection.ts';

export function putChangeReport(db: Connection, report: ChangeReportRecord): void {
  const { project, owner, machine } = report;
  db.run(
    `INSERT INTO change_reports (project, owner, machine, report) VALUES ($1, $2, $3, $4)
     ON CONFLICT (project, owner, machine) DO UPDATE SET report = $4`,
    project,
    owner,
    machine,
    JSON.stringify(report),
  );
}

export function removeChangeReport(db: Connection, { project, owner, machine }: ChangeReportKey): void {
  db.run('DELETE FROM change_reports WHERE project = $1 AND owner = $2 AND machine = $3', project, owner, machine);
}

export function listChangeReports(db: Connection, project?: string): Promise<ChangeReportRecord[]> {
  return project === undefined
    ? db.records('SELECT report FROM change_reports ORDER BY project, owner, machine')
    : db.records('SELECT report FROM change_reports WHERE project = $1 ORDER BY owner, machine', project);
}
