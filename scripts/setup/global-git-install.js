// Mends `npm install --global git+…`. To prepare its temporary clone, npm runs a second `npm install` there,
// which inherits --global and so puts a link to the clone where the package should go. npm then unpacks
// through that link, and deletes the clone. That second install also wipes the package's dependencies,
// which is why package.json bundles them.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs'
import { basename, join } from 'node:path'

const {
  npm_config_global_prefix: prefix,
  npm_package_name: name,
  _PACOTE_NO_PREPARE_: isSecondInstall,
} = process.env
const clone = realpathSync('.')

// The second install still needs its link, and `npm link` in a real checkout means to make one.
if (prefix && name && !isSecondInstall && basename(clone).startsWith('git-clone')) {
  const place = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name)
  if (existsSync(place) && lstatSync(place).isSymbolicLink() && realpathSync(place) === clone) {
    unlinkSync(place)
    mkdirSync(place)
  }
}
