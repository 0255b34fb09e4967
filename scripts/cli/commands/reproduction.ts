import { openAsBlob, statSync } from 'node:fs'
import { Command } from 'commander'
import type { ControlClient } from '~workbench/protocol/client'
import { type HarOptions, isHarName } from '~workbench/protocol/har'
import { harReportLines } from '../har-report'
import { chosenSandbox, saveAs, urlOption, withControl } from './running-workbench'

interface ExportOptions {
  url: string
  sandbox?: string
  as?: string
  to?: string
  rearm: boolean
  keepRealData?: boolean
}

export const exportCommand = new Command('export')
  .description('save a sandbox of a running workbench as a reproduction file')
  .argument('<file>', 'where to save it, such as bug.repro.zip; a name that ends in .har saves its journal')
  .option('--sandbox <id>', 'its id, or the start of it; by default, the one that the workbench started in')
  .option('--as <email>', 'who is signed in; by default, whoever last was, and nobody if empty')
  .option('--to <path>', 'the page to land on; by default, the last one')
  .option('--no-rearm', 'leave out the spent faults whose errors are on the page')
  .option('--keep-real-data', 'do not mask what came from real hosts')
  .addOption(urlOption())
  .action((file: string, { url, sandbox, rearm, keepRealData, ...place }: ExportOptions) =>
    withControl(url, async (control) => {
      const source = await chosenSandbox(control, url, sandbox)
      await saveAs(file, () =>
        isHarName(file)
          ? source.exportHar({ keepRealData })
          : source.export({ ...place, keepRealData, rearm: rearm ? undefined : false }),
      )
      return `Saved ${isHarName(file) ? 'the journal of ' : ''}sandbox ${source.id} as ${file}`
    }),
  )

async function importHar(control: ControlClient, file: Blob, options: HarOptions): Promise<string> {
  const sandbox = await control.createSandbox()
  try {
    const report = await sandbox.importHar(file, options)
    return [...harReportLines(report), `Open ${report.portalUrl}`].join('\n')
  } catch (error) {
    await sandbox.delete()
    throw error
  }
}

export const importCommand = new Command('import')
  .description('load a reproduction file or a HAR file into a new sandbox of a running workbench')
  .argument('<file>')
  .option('--anonymise', 'for a HAR file: mask its texts and ids on the way in')
  .option('--keep-real-data', 'for a HAR file: do not mask the report')
  .option('--as <email>', 'for a HAR file: who is signed in; by default, a persona with the same rights')
  .option('--to <path>', 'for a HAR file: the page to land on; by default, the one that it ends on')
  .addOption(urlOption())
  .action((file: string, { url, ...options }: HarOptions & { url: string }) =>
    withControl(url, async (control) => {
      if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new Error(`There is no file ${file}.`)
      if (isHarName(file)) return importHar(control, await openAsBlob(file), options)
      const [flag] = Object.keys(options)
      if (flag)
        throw new Error(`--${flag === 'keepRealData' ? 'keep-real-data' : flag} is for a file whose name ends in .har.`)
      return `Open ${(await control.importSandbox(await openAsBlob(file))).portalUrl}`
    }),
  )
