export { followNeeds } from './follow-needs.ts';
export { testDestinations } from './test-destinations.ts';
