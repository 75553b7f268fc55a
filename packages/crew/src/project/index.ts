export { admitProject, lockProject, type AdmittedProject } from './admit-project.ts';
export { capsuleFiles, type CapsuleFile } from './capsule-files.ts';
export { ROSTER_FILE } from './files.ts';
export { initProject } from './init-project.ts';
export { packCapsule, projectFor } from './pack-capsule.ts';
export { reportOn, type MemberReport, type ProjectReport } from './report.ts';
export { unpackCapsule } from './unpack-capsule.ts';
