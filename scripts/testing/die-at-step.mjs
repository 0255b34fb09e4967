// Preloaded into a workbench: kills it just before the nth change that replacing `default` makes to the data folder.
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'

let stepsLeft = Number(new URL(import.meta.url).searchParams.get('step'))
let hasBegun = false

for (const name of ['writeFileSync', 'renameSync', 'rmSync', 'rmdirSync']) {
  const change = fs[name]
  fs[name] = (...args) => {
    hasBegun ||= name === 'writeFileSync' && String(args[0]).endsWith('data.sqlite')
    if (hasBegun && --stepsLeft === 0) process.kill(process.pid, 'SIGKILL')
    return change(...args)
  }
}
syncBuiltinESMExports()
