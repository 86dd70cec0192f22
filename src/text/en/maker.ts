export const maker = {}
