export { readPlan, type Plan } from './read-plan.ts';
