export const open = {}
