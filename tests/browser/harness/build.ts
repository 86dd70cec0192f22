import { rmSync } from 'node:fs'
import { buildApp } from '../../../scripts/drive/build.ts'

/** One production build for all browser tests. */
export default function setup(project) {
  const folder = buildApp()
  project.provide('build', folder)
  return () => rmSync(folder, { recursive: true })
}
