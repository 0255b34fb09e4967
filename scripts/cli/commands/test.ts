import { Command, InvalidArgumentError } from 'commander'
import type { TestFlags } from '../test/run-tests'
import { existingFile, notBlank, wholeNumberUpTo } from './flag-values'

function shard(text: string): TestFlags['shard'] {
  const [, current = 0, total = 0] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text)?.map(Number) ?? []
  if (current < 1 || current > total)
    throw new InvalidArgumentError('Expected a part and the number of parts, such as 1/3.')
  return { current, total }
}

const moreTags = (text: string, earlier: string[] = []): string[] => [...earlier, ...text.split(',').map(notBlank)]

export const testCommand = new Command('test')
  .description('run scenarios in a browser, and say what they never met')
  .argument('[paths...]', 'folders or files of scenarios; by default, the built-in ones')
  .option('--tag <tags>', 'only those with one of these tags; repeat it, or use commas', moreTags)
  .option('--shard <part/parts>', 'only one part of them, such as 1/3', shard)
  .option('--junit <file>', 'also write the results as JUnit XML', notBlank)
  .option('--out <folder>', 'where the report, traces and reproduction files go', notBlank, 'test-results')
  .option('--workers <number>', 'how many run at once; by default, half of the cores', wholeNumberUpTo(64))
  .option('--today <date>', 'the day of each scenario that names none')
  .option('--rules <file>', 'a module with rules of your own, for scenarios that expect rulesHold', existingFile)
  .option('--update-screenshots', 'save screenshots that differ instead of failing')
  .option('--built', "use the production build instead of Vite's dev server (on when installed)")
  .action(async (paths: string[], flags: TestFlags) => {
    const { runTests } = await import('../test/run-tests')
    process.exitCode = (await runTests(paths, flags)) ? 0 : 1
  })
