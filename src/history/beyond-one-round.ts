// Today's board needs only its own round. The rest is one download, which comes with the pages that use it.

export * from './group-list.ts'
export * from './keep-game.ts'
export * from './lists.ts'
export * from './played.ts'
