import { Command, InvalidArgumentError, Option } from 'commander'
import { DIALECTS } from '~workbench/protocol/dialects'
import { day } from '~workbench/protocol/moments'
import { portalPath } from '~workbench/protocol/schemas'
import { existingFile, notBlank, wholeNumberUpTo } from '~scripts/cli/commands/flag-values'
import type { ExploreFlags } from './explore'

function aboveZero(max: number): (text: string) => number {
  return (text) => {
    if (!/^\d+$/.test(text.trim()) || Number(text) < 1 || Number(text) > max)
      throw new InvalidArgumentError(`Expected a whole number from 1 to ${max}.`)
    return Number(text)
  }
}

function path(text: string): string {
  const { data, error } = portalPath.safeParse(text)
  if (error) throw new InvalidArgumentError('Expected a path such as /admin.')
  return data
}

function date(text: string): string {
  const { data, error } = day.safeParse(text)
  if (error) throw new InvalidArgumentError(`${error.issues[0]?.message}.`)
  return data
}

const moreUsers = (text: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...text.toLowerCase().split(',').map(notBlank),
]

export const exploreCommand = new Command('explore')
  .description('let a browser look for bugs alone, and save each as a scenario')
  .option('--seed <number>', 'the same seed takes the same steps; by default, any', wholeNumberUpTo(2 ** 31 - 1))
  .addOption(
    new Option('--steps <number>', 'stop after so many steps').argParser(aboveZero(10_000_000)).conflicts('minutes'),
  )
  .option('--minutes <number>', 'stop after so long; 5 by default', aboveZero(10_080))
  .option('--as <emails>', 'only as these users; by default, all personas and signed out', moreUsers)
  .option('--to <path>', 'start each walk on this page, and go on only by its links', path)
  .addOption(new Option('--dialect <name>', 'how tidy the replies are').choices(DIALECTS))
  .option('--today <date>', 'pin the day, so that a seed takes the same steps on any other', date)
  .option('--rules <file>', 'a module with rules of your own', existingFile)
  .option('--out <folder>', 'where the report and the findings go', notBlank, 'explorer-results')
  .action(async (flags: ExploreFlags) => {
    const { explore } = await import('./explore')
    process.exitCode = (await explore(flags)) ? 0 : 1
  })
