import { setImmediate as nextTurn } from 'node:timers/promises'
import { JSONParser, TokenType } from '@streamparser/json'
import { ApiError, badRequest } from '~fake/world/errors'
import { megabytes } from '~workbench/protocol/limits'

/** A call stack that Chrome saves with an entry is a deep chain of parents. */
const MAX_DEPTH = 2000
/** A HAR's only top-level field is `log`, so it comes early. */
const LOG_WITHIN_BYTES = 1024 ** 2

export const harTooLarge = (maxBytes: number): ApiError =>
  new ApiError(413, `This HAR file is too large: the limit is ${megabytes(maxBytes)}.`)

export const cannotImport = (reason: string): ApiError => badRequest(`This file cannot be imported: ${reason}.`)

const NOT_A_HAR = "it is not a HAR file, as a browser's network panel saves one"

/** By their first two bytes. */
const OTHER_FORMATS = new Map([
  ['PK', "it is a ZIP archive. Unpack the HAR file, or let Playwright record to a path that ends in '.har'"],
  ['\x1f\x8b', 'it is compressed with gzip. Unpack it first'],
  ['\xff\xfe', 'it is in UTF-16. Save it as UTF-8'],
])

/** Hands over each page and entry as it is read, so that a large file is never in memory whole. */
export async function readHarFile(
  source: AsyncIterable<Buffer> & { truncated?: boolean },
  maxBytes: number,
  onItem: (list: 'pages' | 'entries', item: unknown) => void,
): Promise<void> {
  const paths = ['$.log.pages.*', '$.log.entries.*']
  const parser = new JSONParser({ paths, keepStack: false, stringBufferSize: 64 * 1024 })
  let [bytes, depth, hasLog] = [0, 0, false]
  parser.onValue = ({ value, stack }) => onItem(stack.at(-1)?.key as 'pages' | 'entries', value)
  parser.onToken = ({ token, value }) => {
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--
    if ((token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) && ++depth > MAX_DEPTH)
      throw cannotImport(`it has more than ${MAX_DEPTH} levels of nesting`)
    hasLog ||= depth === 1 && value === 'log'
  }
  parser.onError = (error) => {
    throw error instanceof ApiError ? error : cannotImport(hasLog ? 'it is damaged, and no longer JSON' : NOT_A_HAR)
  }

  for await (const chunk of source) {
    const otherFormat = bytes === 0 && OTHER_FORMATS.get(chunk.toString('latin1', 0, 2))
    if (otherFormat) throw cannotImport(otherFormat)
    if ((bytes += chunk.length) > maxBytes) throw harTooLarge(maxBytes)
    parser.write(chunk)
    // A stream that has more at hand would never let another call in.
    await nextTurn()
    if (!hasLog && bytes > LOG_WITHIN_BYTES) break
  }
  if (source.truncated) throw harTooLarge(maxBytes)
  if (!hasLog) throw cannotImport(bytes > 0 ? NOT_A_HAR : 'it is empty')
  if (!parser.isEnded) throw cannotImport('it is cut short')
}
