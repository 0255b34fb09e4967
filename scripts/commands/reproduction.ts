import { createWriteStream, existsSync, openAsBlob, statSync } from 'node:fs'
import { rename, rm } from 'node:fs/promises'
import { pipeline } from 'node:stream/promises'
import { Command, Option } from 'commander'
import type { ControlClient } from '../../fake-api/workbench/control/client'
import { reasonOf, StartupError } from '../startup-error'

const urlOption = (): Option =>
  new Option('--url <address>', "a running workbench's console").env('WORKBENCH_URL').default('http://127.0.0.1:4010')

async function withControl(url: string, work: (control: ControlClient) => Promise<string>): Promise<void> {
  const { ControlClient } = await import('../../fake-api/workbench/control/client')
  try {
    console.log(await work(new ControlClient(url, process.env.WORKBENCH_TOKEN)))
  } catch (error) {
    throw new StartupError(reasonOf(error))
  }
}

export const exportCommand = new Command('export')
  .description('save a sandbox of a running workbench as a reproduction file')
  .argument('<file>', 'where to save it, such as bug.repro.zip')
  .option('--sandbox <id>', 'which sandbox', 'default')
  .option('--as <email>', 'who is signed in; by default, whoever last was')
  .option('--to <path>', 'the page to land on; by default, the last one')
  .addOption(urlOption())
  .action((file: string, { url, sandbox, ...place }: { url: string; sandbox: string; as?: string; to?: string }) =>
    withControl(url, async (control) => {
      if (existsSync(file)) throw new Error(`${file} exists already. Choose another name.`)
      const contents = await (await control.sandbox(sandbox)).export(place)
      try {
        await pipeline(contents.stream(), createWriteStream(`${file}.partial`))
        await rename(`${file}.partial`, file)
      } finally {
        await rm(`${file}.partial`, { force: true })
      }
      return `Saved ${file}`
    }),
  )

export const importCommand = new Command('import')
  .description('load a reproduction file into a new sandbox of a running workbench')
  .argument('<file>')
  .addOption(urlOption())
  .action((file: string, { url }: { url: string }) =>
    withControl(url, async (control) => {
      if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new Error(`There is no file ${file}.`)
      return `Open ${(await control.importSandbox(await openAsBlob(file))).portalUrl}`
    }),
  )
