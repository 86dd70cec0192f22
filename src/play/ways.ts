/** The ways to a puzzle, as the puzzle sheet and Today both draw them. */
export const WAY_ICONS = {
  daily:
    'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8m0-6v2m0 16v2M2 12h2m16 0h2M5 5l1.5 1.5m11 11L19 19M5 19l1.5-1.5m11-11L19 5',
  practice: 'M4 12a8 8 0 0 1 14-5l2 2m0-5v5h-5m5 3a8 8 0 0 1-14 5l-2-2m0 5v-5h5',
  archive: 'M4 6h16v14H4zm0 5h16M8 3v5m8-5v5',
  maker: 'm4 20 1-5L16 4l4 4L9 19zM14 6l4 4',
  open: 'M9 7H7a5 5 0 0 0 0 10h2m6-10h2a5 5 0 0 1 0 10h-2m-7-5h8',
  solver: 'M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12m5 11 5 5',
}

export type Way = keyof typeof WAY_ICONS
