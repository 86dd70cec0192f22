export const reverse = {
  undo: 'Undo',
}
