export const solver = {}
