import { Command } from 'commander'
import { checkCommand } from './commands/check'
import { exportCommand, importCommand } from './commands/reproduction'
import { scenariosCommand } from './commands/scenarios'
import { serveCommand } from './commands/serve'
import { siteCommand } from './commands/site'
import { StartupError } from './startup-error'

const program = new Command('client-portal').description(
  'An investor portal, and a workbench that fakes everything behind it',
)
for (const command of [serveCommand, scenariosCommand, exportCommand, importCommand, checkCommand, siteCommand]) {
  // Commander puts its 'Did you mean' on a line of its own.
  program.addCommand(command.configureOutput({ outputError: (text, write) => write(text.replace(/\n(?=.)/g, ' ')) }))
}

try {
  await program.parseAsync()
} catch (error) {
  if (!(error instanceof StartupError)) throw error
  console.error(error.message)
  process.exit(1)
}
