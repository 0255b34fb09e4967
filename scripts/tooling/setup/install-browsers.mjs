import { installDebianPackage } from './debian.mjs'
import { findProgram } from '../../cli/on-path.mjs'

const PACKAGES = { 'firefox-esr': 'firefox-esr', WebKitWebDriver: 'webkit2gtk-driver', Xvfb: 'xvfb' }

for (const [program, name] of Object.entries(PACKAGES)) {
  if (findProgram([program]) || installDebianPackage(name)) continue
  console.error(`${program} is not on PATH. On Debian, install the package ${name}.`)
  process.exitCode = 1
}
