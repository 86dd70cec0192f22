import { loadText } from '../src/text/text.ts'

await loadText('en', 'first')
await loadText('en', 'rest')
