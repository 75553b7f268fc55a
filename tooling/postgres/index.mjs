export { startCluster } from './cluster.mjs';
export { freshSchema, POSTGRES } from './test-database.mjs';
