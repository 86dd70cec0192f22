import type { Complete } from '../text.ts'
import type * as first from './first.ts'
import type * as help from './help/index.ts'
import type * as rest from './rest.ts'

export type Portuguese = Complete<typeof first, typeof rest, typeof help>
