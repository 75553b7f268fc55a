export { list, revoke, stop } from './devices.ts';
export { runHelper } from './helper.ts';
export { open, pair, type OpenOptions } from './links.ts';
