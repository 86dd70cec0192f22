export const dialog = {
  close: 'Close',
  cancel: 'Cancel',
  /** Beside the box that must be ticked before something is erased. */
  understood: 'I understand that this cannot be undone',
  tickFirst: 'Tick the box first.',
}
