import { loadText } from '../src/text/text.ts'

await loadText('first')
await loadText('rest')
