export { down } from './down.ts';
export { logs } from './logs.ts';
export { status } from './status.ts';
export { supervise } from './supervisor.ts';
export { up } from './up.ts';
