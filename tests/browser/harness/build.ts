import { rmSync } from 'node:fs'
import { buildApp } from '../../../scripts/drive/build.ts'

const SETTINGS = {
  build: {},
  buildWithEmail: { FIVEFOLD_CONTACT: 'words@example.org', FIVEFOLD_URL: 'https://example.org/play' },
  buildWithContactPage: { FIVEFOLD_CONTACT: 'https://example.org/contact' },
}

/** Every production build that the browser tests use, made in turn: Vite refuses two builds at once. */
export default function setup(project) {
  const folders = Object.entries(SETTINGS).map(([name, environment]) => {
    const folder = buildApp(environment)
    project.provide(name, folder)
    return folder
  })
  return () => {
    for (const folder of folders) rmSync(folder, { recursive: true })
  }
}
