export const guessJobs = {}
