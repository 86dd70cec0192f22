import { spawnSync } from 'node:child_process'
import { findChromium } from './find-program.ts'

if (!findChromium()) {
  console.log('Installing Chromium and an emoji font with apt…')
  spawnSync('apt-get update && apt-get install -y chromium fonts-noto-color-emoji', {
    shell: true,
    stdio: 'inherit',
  })
}
