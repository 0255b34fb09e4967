import { availableParallelism, cpus } from 'node:os'
import { bundlePackage } from '../package/bundle'
import { benchCheckpoints } from './checkpoints'
import { benchChurn } from './churn'
import { benchDocuments } from './documents'
import { benchExport } from './export'
import { benchReports, benchStaffList } from './growth'
import { benchPages } from './pages'
import { PEER_VERSIONS } from './peers'
import { markdownTable, type Result } from './result'
import { benchStaffPages } from './staff-pages'
import { benchStalls } from './stalls'
import { benchStart } from './start'
import { benchTransfer } from './transfer'

const BENCHMARKS = new Map([
  ['documents', benchDocuments],
  ['stalls', benchStalls],
  ['reports', benchReports],
  ['export', benchExport],
  ['staff', benchStaffList],
  ['staff-pages', benchStaffPages],
  ['start', benchStart],
  ['transfer', benchTransfer],
  ['checkpoints', benchCheckpoints],
  ['churn', benchChurn],
  ['pages', benchPages],
])

const asked = process.argv.slice(2).map((name) => name.toLowerCase())
const unknown = asked.find((name) => !BENCHMARKS.has(name))
if (unknown) {
  console.error(`There is no benchmark '${unknown}'. Choose from: ${[...BENCHMARKS.keys()].join(', ')}.`)
  process.exit(1)
}

// Exiting, unlike dying of the signal, stops the servers and removes their folders.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1))
process.setMaxListeners(0)

await bundlePackage()
const results: Result[] = []
for (const [name, benchmark] of BENCHMARKS) {
  if (asked.length > 0 && !asked.includes(name)) continue
  console.error(`Measuring: ${name}`)
  results.push(...(await benchmark()))
}

const machine = `${availableParallelism()} cores (${cpus()[0]?.model}), ${process.platform}, Node ${process.versions.node}`
console.log(`\n${markdownTable(results)}\n\nMeasured on ${machine}, with ${PEER_VERSIONS.join(', ')}.`)
if (results.some(({ isMet }) => !isMet)) process.exitCode = 1
