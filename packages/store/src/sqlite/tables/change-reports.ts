import type { ChangeReportKey, ChangeReportRecord } from '../../records/change-reports.ts';
import type { Connection } from '../connection.ts';

export function putChangeReport(db: Connection, report: ChangeReportRecord): void {
  const { project, owner, machine } = report;
  db.run(
    'REPLACE INTO change_reports (project, owner, machine, report) VALUES (?, ?, ?, ?)',
    project,
    owner,
    machine,
    JSON.stringify(report),
  );
}

export function removeChangeReport(db: Connection, { project, owner, machine }: ChangeReportKey): void {
  db.run('DELETE FROM change_reports WHERE project = ? AND owner = ? AND machine = ?', project, owner, machine);
}

export function listChangeReports(db: Connection, project?: string): ChangeReportRecord[] {
  return project === undefined
    ? db.records('SELECT report FROM change_reports ORDER BY project, owner, machine')
    : db.records('SELECT report FROM change_reports WHERE project = ? ORDER BY owner, machine', project);
}
