import { Command } from 'commander'
import { reasonOf, StartupError } from '../startup-error'

async function list(folders: string[]): Promise<void> {
  const { checkFolders, loadScenarios } = await import('../../../fake-api/workbench/scenarios/library')
  try {
    checkFolders(folders)
  } catch (error) {
    throw new StartupError(reasonOf(error))
  }
  const { scenarios, problems } = loadScenarios(folders)
  const width = Math.max(...scenarios.map(({ id }) => id.length))
  for (const { id, title } of scenarios) console.log(`${id.padEnd(width)}  ${title}`)
  if (problems.length > 0) throw new StartupError(problems.join('\n'))
}

export const scenariosCommand = new Command('scenarios')
  .description('list the scenarios, and check the format of your own')
  .argument('[folders...]', 'folders with scenarios of your own')
  .action(list)
