export const MAX_BACKUP_MB = 50
export const MAX_BACKUP_BYTES = MAX_BACKUP_MB * 1_000_000

export const MAX_NESTING = 64

/** Counted by brackets and commas. The largest backup has about four million. */
export const MAX_VALUES = 5_000_000

/** What one message can hold in the stricter chat apps. */
export const CHAT_LIMIT = 4000
