// A delay of 0 would run ahead of timers that are due, and so would lengthen the hold that it is meant to end.
const pauseMs = 16;

/** Runs long work in a task of its own, after the browser has had a turn. */
export const later = (work: () => void): void => void setTimeout(work, pauseMs);
