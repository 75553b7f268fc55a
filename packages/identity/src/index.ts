export { describeCaller } from './describe-caller.ts';
