export const guess = {}
