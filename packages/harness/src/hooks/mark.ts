/** Starts every text that Crewline hands a model. */
export const MARK = '[Crewline]';
