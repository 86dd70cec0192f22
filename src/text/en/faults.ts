export const faults = {
  notDownloadedTitle: 'Not downloaded yet',
  notDownloaded: 'This part of Fivefold is not on your device yet. Go online, and reload.',
  solverFailed: 'The solver could not be started.',
  noPageTitle: 'Nothing here',
  noPageInGame: 'That game has no such page.',
  /** Buttons on the page that follows a crash. */
  reload: 'Reload',
  exportBackup: 'Export backup',
}
