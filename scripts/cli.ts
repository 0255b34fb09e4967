import { Command, InvalidArgumentError, Option } from 'commander'
import { PERSONA_PASSWORD } from '../seeds/personas'
import { PROFILE_NAMES } from '../seeds/profiles'
import { startWorkbench, type WorkbenchOptions } from './start-workbench'
import { StartupError } from './startup-error'

function wholeNumberUpTo(max: number): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text.trim()) || Number(text) > max)
      throw new InvalidArgumentError(`Expected a whole number from 0 to ${max}.`)
    return Number(text)
  }
}

async function serve(options: WorkbenchOptions): Promise<void> {
  const { portalUrl, apiUrl, stop } = await startWorkbench(options)
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void stop().then(() => process.exit(0)))
  console.log(
    `\n  Portal    ${portalUrl}\n  Console   ${apiUrl}\n\n  Sign in as client@pension.example with ${PERSONA_PASSWORD}\n`,
  )
}

const program = new Command('client-portal')
program
  .command('serve')
  .description('run the portal and the fake behind it')
  .option('--port <port>', "the portal's port", wholeNumberUpTo(65_535), 5173)
  .option('--api-port <port>', 'the port of the fake and its console', wholeNumberUpTo(65_535), 4010)
  .option('--host <address>', 'the address to listen on', '127.0.0.1')
  .option('--data-dir <folder>', 'where the default sandbox is kept', '.workbench')
  .option('--seed <number>', 'the seed of the generated data', wholeNumberUpTo(2 ** 32 - 1), 1)
  .addOption(new Option('--profile <name>', 'how much data to generate').choices(PROFILE_NAMES).default('demo'))
  .option('--built', "serve the production build instead of Vite's dev server", false)
  .action(serve)

try {
  await program.parseAsync()
} catch (error) {
  if (!(error instanceof StartupError)) throw error
  console.error(error.message)
  process.exit(1)
}
