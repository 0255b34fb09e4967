import { type Breach, breach, pageOf, quoted, type Sight } from './rule'

const CRASH_PAGE = 'There was an error in loading this page.'

export function crashesIn({ address, text, slip, calls }: Sight, errors: Error[], loadsForEver: boolean): Breach[] {
  const page = pageOf(address)
  const found = (message: string, like?: string): Breach => breach('no-crash', message, like)
  return [
    ...errors.map(({ message }) => found(`Uncaught error: ${quoted(message)}`)),
    ...calls.flatMap(({ endpoint, cause }) => (cause ? found(`The fake failed in ${endpoint}: ${quoted(cause)}`) : [])),
    ...(text.includes(CRASH_PAGE) ? [found(`${page} has crashed`)] : []),
    ...(slip ? [found(`${page} shows ${quoted(slip.text)}`, `slip ${slip.isInShell ? 'in the shell' : page}`)] : []),
    ...(loadsForEver ? [found(`${page} goes on loading, with no call under way`)] : []),
  ]
}
