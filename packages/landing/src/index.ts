export { reasonOf, runLander, type LandingResult, type LandingSummary } from './run-lander.ts';
export { workToTake } from './work-to-take.ts';
