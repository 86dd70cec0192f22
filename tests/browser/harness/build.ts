import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { buildApp } from '../../../scripts/drive/build.ts'

/** Makes the build that every browser test uses, and room for those that only some do: see other-builds.ts. */
export default function setup(project) {
  const build = buildApp()
  const otherBuilds = mkdtempSync(join(tmpdir(), 'fivefold-builds-'))
  project.provide('build', build)
  project.provide('otherBuilds', otherBuilds)
  return () => {
    for (const folder of [build, otherBuilds]) rmSync(folder, { recursive: true })
  }
}
