export const reverse = {}
