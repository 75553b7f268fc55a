export { startCluster } from './cluster.mjs';
export { startPooler } from './pooler.mjs';
export { findProgram } from './programs.mjs';
export { freshSchema, POSTGRES } from './test-database.mjs';
export { freePort, startTlsCluster } from './tls-cluster.mjs';
