export const reverseJobs = {}
