export { reasonOf, runLander, type LandingResult, type LandingSummary } from './run-lander.ts';
export { workToTake } from './work-to-take.ts';
export { checkCommit, keepUp } from './land-task.ts';
export { takeLock } from './lock.ts';
export { failureText, freePort, prepareCheckout } from './run-check.ts';
