export { systemClock } from './engine/clock.ts';
export { startBus, type RunningBus } from './start-bus.ts';
