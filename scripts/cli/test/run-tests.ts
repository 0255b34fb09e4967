import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { PlaywrightTestConfig, Project } from '@playwright/test'
import { packagePath } from '~fake/package-path'
import { startWorkbench } from '../servers/start-workbench'
import { launchBrowser, launchOptions, WINDOW } from './browser'
import { coverageLines, coverageOf, type Met } from './coverage'
import { type Plan, planScenarios } from './plan'

export interface TestFlags {
  tag?: string[]
  shard?: { current: number; total: number }
  junit?: string
  out: string
  workers?: number
  today?: string
  rules?: string
  updateScreenshots?: boolean
  built?: boolean
}

const SUITE = packagePath(import.meta.url.endsWith('.ts') ? 'scripts/sdk/scenario-runner/suite.ts' : 'dist/suite.js')

/** A project for each folder, so that screenshots lie beside their scenarios. */
function writeProjects(
  { folders, scenarios }: Plan,
  scratch: string,
  coverageFolder: string,
  rulesFile?: string,
): Project[] {
  return folders.map((folder, index) => {
    const own = scenarios.filter(({ path }) => dirname(path) === folder)
    const testDir = join(scratch, String(index))
    const [suite, ...given] = [pathToFileURL(SUITE), own, coverageFolder, rulesFile ?? ''].map((value) =>
      JSON.stringify(value),
    )
    mkdirSync(testDir)
    writeFileSync(
      join(testDir, 'scenarios.spec.mjs'),
      `import { declareTests } from ${suite}\ndeclareTests(${given.join(', ')})\n`,
    )
    return { testDir, snapshotDir: join(folder, 'screenshots'), snapshotPathTemplate: '{snapshotDir}/{arg}{ext}' }
  })
}

function configOf({ out, junit, shard, workers, updateScreenshots }: TestFlags): PlaywrightTestConfig {
  return {
    // Playwright empties both folders, so they have names of their own inside `out`.
    outputDir: resolve(out, 'scenario-results'),
    reporter: [
      ['list'],
      ['html', { outputFolder: resolve(out, 'scenario-report'), open: 'never' }],
      ...(junit
        ? [['junit', { outputFile: resolve(junit), stripANSIControlSequences: true }] as [string, object]]
        : []),
    ],
    shard,
    workers,
    fullyParallel: true,
    // Each step has a limit of its own.
    timeout: 15 * 60_000,
    // With 'missing', a picture that was never committed would be saved anew, and pass, in every run of a CI.
    updateSnapshots: updateScreenshots ? 'changed' : 'none',
    use: {
      ...WINDOW,
      contextOptions: WINDOW,
      navigationTimeout: 60_000,
      trace: 'retain-on-failure',
      screenshot: 'only-on-failure',
      launchOptions: launchOptions(),
    },
  }
}

/** Whether all scenarios passed. */
export async function runTests(paths: string[], flags: TestFlags): Promise<boolean> {
  const plan = planScenarios(paths, flags.tag ?? [])
  await (await launchBrowser()).close()
  const { apiUrl, stop } = await startWorkbench({ scenarios: plan.folders, today: flags.today, built: flags.built })
  const scratch = mkdtempSync(join(tmpdir(), 'scenario-tests-'))
  try {
    const [coverageFolder, configFile] = [join(scratch, 'met'), join(scratch, 'playwright.config.mjs')]
    mkdirSync(coverageFolder)
    const config = { ...configOf(flags), projects: writeProjects(plan, scratch, coverageFolder, flags.rules) }
    writeFileSync(configFile, `export default ${JSON.stringify(config)}`)
    const cli = createRequire(import.meta.url).resolve('@playwright/test/cli')
    const runner = spawn(process.execPath, [cli, 'test', '--config', configFile, '--pass-with-no-tests'], {
      stdio: 'inherit',
      env: { ...process.env, WORKBENCH_URL: apiUrl },
    })
    // Playwright still needs the workbench while it winds down.
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => runner.kill('SIGINT'))
    const [status] = (await once(runner, 'exit')) as [number | null]

    const coverage = coverageOf(
      readdirSync(coverageFolder).map((name) => JSON.parse(readFileSync(join(coverageFolder, name), 'utf8')) as Met),
    )
    mkdirSync(flags.out, { recursive: true })
    writeFileSync(join(flags.out, 'scenario-coverage.json'), JSON.stringify(coverage, null, 2))
    console.log(coverageLines(coverage).join('\n'))
    return status === 0
  } finally {
    await stop()
    rmSync(scratch, { recursive: true, force: true })
  }
}
