// For the commands that talk to a workbench which runs already.
import { createWriteStream, existsSync } from 'node:fs'
import { rename, rm } from 'node:fs/promises'
import { pipeline } from 'node:stream/promises'
import { Option } from 'commander'
import type { ControlClient, SandboxClient } from '~workbench/protocol/client'
import { reasonOf, StartupError } from '../startup-error'

export const urlOption = (): Option =>
  new Option('--url <address>', "a running workbench's console").env('WORKBENCH_URL').default('http://127.0.0.1:4010')

export async function withControl(url: string, work: (control: ControlClient) => Promise<string>): Promise<void> {
  const { ControlClient } = await import('~workbench/protocol/client')
  try {
    console.log(await work(new ControlClient(url, process.env.WORKBENCH_TOKEN)))
  } catch (error) {
    throw new StartupError(reasonOf(error))
  }
}

/** The console and the badge show only the start of an id, and the console's address may name one too. */
export async function chosenSandbox(control: ControlClient, url: string, given?: string): Promise<SandboxClient> {
  const wanted = (given ?? /[?&]sandbox=(\w+)/.exec(url)?.[1])?.trim().toLowerCase()
  // A script's unset variable must not lead a reset to another sandbox.
  if (wanted === '') throw new Error('--sandbox is empty. Give an id, or leave the flag out.')
  const all = await control.operations.call('listSandboxes')
  const matches = all.filter(({ id, isHome }) => (wanted ? id.startsWith(wanted) : isHome))
  if (matches.length > 1) throw new Error(`Several sandboxes start with '${wanted}'. Give more of the id.`)
  return control.sandbox(matches[0]?.id ?? String(wanted))
}

/** Never in place of another file, and never half. */
export async function saveAs(file: string, fetchContents: () => Promise<Blob>): Promise<void> {
  if (existsSync(file)) throw new Error(`${file} exists already. Choose another name.`)
  const contents = await fetchContents()
  try {
    await pipeline(contents.stream(), createWriteStream(`${file}.partial`))
    await rename(`${file}.partial`, file)
  } catch (cause) {
    throw new Error(`${file} cannot be written: ${reasonOf(cause)}.`, { cause })
  } finally {
    await rm(`${file}.partial`, { force: true })
  }
}
