export { logIn } from './log-in.ts';
export { logOut } from './log-out.ts';
