import { existsSync, mkdirSync, renameSync, rmdirSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { inject } from 'vitest'
import { buildApp } from '../../../scripts/drive/build.ts'

const SETTINGS = {
  buildWithEmail: {
    environment: { FIVEFOLD_CONTACT: 'words@example.org', FIVEFOLD_URL: 'https://example.org/play' },
  },
  buildWithContactPage: { environment: { FIVEFOLD_CONTACT: 'https://example.org/contact' } },
  markedLanguage: { config: 'tests/browser/harness/marked.config.ts' },
}

/** The folder of a build with other settings. The first test file to ask makes it, and the rest share it. */
export async function otherBuild(name: keyof typeof SETTINGS): Promise<string> {
  const folder = join(inject('otherBuilds'), name)
  // Test files run side by side, and Vite refuses two builds at once.
  const lock = join(inject('otherBuilds'), 'building')
  while (!tryToMake(lock)) await sleep(100)
  try {
    if (!existsSync(folder)) renameSync(buildApp(SETTINGS[name]), folder)
  } finally {
    rmdirSync(lock)
  }
  return folder
}

function tryToMake(folder) {
  try {
    mkdirSync(folder)
    return true
  } catch (error) {
    if (error.code === 'EEXIST') return false
    throw error
  }
}
