export { runDoctor, type Diagnosis, type ReportedFinding } from './run-doctor.ts';
