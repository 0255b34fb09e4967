#!/usr/bin/env node
import { Command } from 'commander'
import { version } from '../package.json'
import { checkCommand } from './cli/commands/check'
import { controlCommand } from './cli/commands/control'
import { openApiCommand } from './cli/commands/openapi'
import { exportCommand, importCommand } from './cli/commands/reproduction'
import { scenariosCommand } from './cli/commands/scenarios'
import { serveCommand } from './cli/commands/serve'
import { siteCommand } from './cli/commands/site'
import { testCommand } from './cli/commands/test'
import { StartupError } from './cli/startup-error'
import { exploreCommand } from './sdk/explorer/command'

/** Commander puts its 'Did you mean' on a line of its own. */
function outputError(text: string, write: (text: string) => void): void {
  const line = text.trim().replaceAll('\n', ' ')
  // Without the two dashes, npm keeps a flag for itself and passes on only its value.
  const lostFlag = process.env.npm_lifecycle_event === 'start' && line.includes('too many arguments')
  write(`${line}${lostFlag ? " Flags go after two dashes: 'npm start -- --scenario ID'." : ''}\n`)
}

const program = new Command('client-portal')
  .description('An investor portal, and a workbench that fakes everything behind it')
  .version(version)
  .configureOutput({ outputError })
for (const command of [
  serveCommand,
  scenariosCommand,
  testCommand,
  exploreCommand,
  controlCommand,
  exportCommand,
  importCommand,
  openApiCommand,
  checkCommand,
  siteCommand,
]) {
  program.addCommand(command.configureOutput({ outputError }))
}

try {
  await program.parseAsync()
} catch (error) {
  if (!(error instanceof StartupError)) throw error
  console.error(error.message)
  process.exit(1)
}
