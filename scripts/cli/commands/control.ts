import { openAsBlob, statSync } from 'node:fs'
import { text } from 'node:stream/consumers'
import { Command } from 'commander'
import { didYouMean } from '~shared/similar-name'
import type { OperationsClient } from '~workbench/protocol/client/operations-client'
import { inputSchemaOf } from '~workbench/protocol/control-openapi'
import type { Operation } from '~workbench/protocol/operation'
import { sandboxOperations, workbenchOperations } from '~workbench/protocol/operations'
import { StartupError } from '../startup-error'
import { chosenSandbox, saveAs, urlOption, withControl } from './running-workbench'

interface ControlFlags {
  url: string
  sandbox?: string
  file?: string
  out?: string
  help?: boolean
}

const OPERATIONS = new Map<string, Operation>(Object.entries({ ...workbenchOperations, ...sandboxOperations }))

const letters = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '')

function operationNamed(given: string): [name: string, operation: Operation] {
  const known = [...OPERATIONS].find(([name]) => letters(name) === letters(given))
  if (known) return known
  const advice = didYouMean(given, [...OPERATIONS.keys()]) ?? "'client-portal control --help' lists them."
  throw new StartupError(`There is no operation '${given}'. ${advice}`)
}

function overview(command: Command): string {
  const list = (operations: Record<string, Operation>): string[] =>
    Object.entries(operations).map(([name, { summary }]) => `  ${name.padEnd(22)}${summary}`)
  return [
    command.helpInformation(),
    'Operations:',
    ...list(workbenchOperations),
    '\nOperations on a sandbox:',
    ...list(sandboxOperations),
    "\n'client-portal control OPERATION --help' shows what one takes and gives.",
  ].join('\n')
}

function details(name: string, operation: Operation): string {
  const { summary, input, takesFile, reply } = operation
  return [
    `${name}: ${summary}.`,
    ...(takesFile ? ['It takes a file, with --file.'] : []),
    `It gives: ${reply.description}.${reply.fileType ? ' Save it with --out.' : ''}`,
    input ? `Its JSON follows this schema:\n${JSON.stringify(inputSchemaOf(operation), null, 2)}` : 'It takes no JSON.',
  ].join('\n')
}

async function inputOf(json: string | undefined): Promise<unknown> {
  try {
    return json === undefined ? undefined : JSON.parse(json === '-' ? await text(process.stdin) : json)
  } catch (error) {
    throw new StartupError(`The input is not JSON: ${(error as Error).message}. Put single quotes around it.`)
  }
}

function checkFlags(name: string, operation: Operation, input: unknown, { sandbox, file, out }: ControlFlags): void {
  const problem = [
    input !== undefined && !operation.input && 'takes no JSON',
    input !== undefined && (typeof input !== 'object' || input === null) && 'takes a JSON object or list',
    sandbox !== undefined && !(name in sandboxOperations) && 'is about no single sandbox, so leave out --sandbox',
    file !== undefined && !operation.takesFile && 'takes no file',
    operation.takesFile &&
      !statSync(file ?? '', { throwIfNoEntry: false })?.isFile() &&
      'needs --file, with a file that exists',
    operation.reply.fileType && !out && 'gives a file. Say where to save it, with --out',
  ].find(Boolean)
  if (problem) throw new StartupError(`${name} ${problem}.`)
}

async function control(
  given: string | undefined,
  json: string | undefined,
  flags: ControlFlags,
  command: Command,
): Promise<void> {
  if (given === undefined) return console.log(overview(command))
  const [name, operation] = operationNamed(given)
  if (flags.help) return console.log(details(name, operation))
  const input = await inputOf(json)
  checkFlags(name, operation, input, flags)
  await withControl(flags.url, async (workbench) => {
    const { operations } =
      name in sandboxOperations ? await chosenSandbox(workbench, flags.url, flags.sandbox) : workbench
    // Name and input come from a shell, so the workbench checks them rather than the compiler.
    const client = operations as unknown as OperationsClient<Record<string, Operation & { takesFile: true }>>
    const file = flags.file === undefined ? undefined : await openAsBlob(flags.file)
    const respond = (): Promise<Response> => client.respond(name, input as undefined, file as Blob)
    if (flags.out === undefined) return JSON.stringify(await (await respond()).json(), null, 2)
    await saveAs(flags.out, async () => (await respond()).blob())
    return JSON.stringify({ saved: flags.out })
  })
}

export const controlCommand = new Command('control')
  .description("call any operation of a running workbench's control API, and print its JSON")
  .argument('[operation]')
  .argument('[json]', "the operation's input; a dash reads it from standard input")
  .option('--sandbox <id>', 'its id, or the start of it; by default, the one that the workbench started in')
  .option('--file <file>', 'the file that the operation takes')
  .option('--out <file>', 'save the reply there')
  .addOption(urlOption())
  .helpOption(false)
  .option('-h, --help', 'list the operations, or describe one')
  .action(control)
