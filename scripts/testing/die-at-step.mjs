// Preloaded into a workbench: kills it just before the nth change that replacing `default` makes to the data folder.
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'

let stepsLeft = Number(new URL(import.meta.url).searchParams.get('step'))
let hasBegun = false
let removals = 0

for (const name of ['writeFileSync', 'renameSync', 'rmSync', 'rmdirSync']) {
  const change = fs[name]
  fs[name] = (...args) => {
    hasBegun ||= name === 'writeFileSync' && String(args[0]).endsWith('data.sqlite')
    // Removing a folder takes many calls. One of them, after its first files have gone, stands for all.
    const isStep = hasBegun && (name !== 'rmdirSync' || ++removals === 3)
    if (isStep && --stepsLeft === 0) process.kill(process.pid, 'SIGKILL')
    return change(...args)
  }
}
syncBuiltinESMExports()
