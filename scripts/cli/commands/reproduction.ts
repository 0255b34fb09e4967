import { createWriteStream, existsSync, openAsBlob, statSync } from 'node:fs'
import { rename, rm } from 'node:fs/promises'
import { pipeline } from 'node:stream/promises'
import { Command, Option } from 'commander'
import type { ControlClient, SandboxClient } from '../../../fake-api/workbench/control/client'
import type { SandboxState } from '../../../fake-api/workbench/control/schemas'
import { reasonOf, StartupError } from '../startup-error'

const urlOption = (): Option =>
  new Option('--url <address>', "a running workbench's console").env('WORKBENCH_URL').default('http://127.0.0.1:4010')

async function withControl(url: string, work: (control: ControlClient) => Promise<string>): Promise<void> {
  const { ControlClient } = await import('../../../fake-api/workbench/control/client')
  try {
    console.log(await work(new ControlClient(url, process.env.WORKBENCH_TOKEN)))
  } catch (error) {
    throw new StartupError(reasonOf(error))
  }
}

/** The console and the badge show only the start of an id, and the console's address may name one too. */
async function sandboxToExport(control: ControlClient, url: string, given?: string): Promise<SandboxClient> {
  const wanted = (given ?? /[?&]sandbox=(\w+)/.exec(url)?.[1])?.trim().toLowerCase()
  const all = await control.send<SandboxState[]>('GET', '/sandboxes')
  const matches = all.filter(({ id, isHome }) => (wanted ? id.startsWith(wanted) : isHome))
  if (matches.length > 1) throw new Error(`Several sandboxes start with '${wanted}'. Give more of the id.`)
  return control.sandbox(matches[0]?.id ?? String(wanted))
}

export const exportCommand = new Command('export')
  .description('save a sandbox of a running workbench as a reproduction file')
  .argument('<file>', 'where to save it, such as bug.repro.zip')
  .option('--sandbox <id>', 'its id, or the start of it; by default, the one that the workbench started in')
  .option('--as <email>', 'who is signed in; by default, whoever last was, and nobody if empty')
  .option('--to <path>', 'the page to land on; by default, the last one')
  .addOption(urlOption())
  .action((file: string, { url, sandbox, ...place }: { url: string; sandbox?: string; as?: string; to?: string }) =>
    withControl(url, async (control) => {
      if (existsSync(file)) throw new Error(`${file} exists already. Choose another name.`)
      const source = await sandboxToExport(control, url, sandbox)
      const contents = await source.export(place)
      try {
        await pipeline(contents.stream(), createWriteStream(`${file}.partial`))
        await rename(`${file}.partial`, file)
      } catch (cause) {
        throw new Error(`${file} cannot be written: ${reasonOf(cause)}.`, { cause })
      } finally {
        await rm(`${file}.partial`, { force: true })
      }
      return `Saved sandbox ${source.id} as ${file}`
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
