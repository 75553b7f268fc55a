export { HomeError, type HomeErrorCode } from './home-error.ts';
export { locateHome, type Home } from './locate-home.ts';
export { prepareHome } from './prepare-home.ts';
