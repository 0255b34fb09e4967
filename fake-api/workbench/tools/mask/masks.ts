import { folded } from '~shared/reading/scalars'
import { openDatabase, serialised } from '~db/database'
import { PERSONA_PASSWORD } from '~seeds/personas'
import type { HostConventions } from '~workbench/protocol/replay'
import type { Sandbox } from '~workbench/sandboxes/sandbox'
import { ownNamesIn, type RealData } from '~workbench/traffic/real-data/real-data'
import { Texts } from '~workbench/traffic/real-data/texts'
import { Words, wordsOf } from '~workbench/traffic/real-data/words'
import { Mask } from './mask'

/** One mask, for one file, and what it applies to in each kind of text. */
export interface Masks {
  /** From a real host: all of it. */
  real: Texts
  /** Typed, pasted or pointed at: each text that has a word from a real host. */
  quoted: Texts
  /** A control's name. The portal's words are common ones, so it takes a whole text from a real host. */
  name: Texts
  /** From the fake: the words that were saved in it, and the ids that stood in. */
  saved: Texts
  /** Set if the sandbox's own had to be masked. */
  database?: Buffer
}

interface Own {
  names: Set<string>
  outcomes?: Map<string, string>
  database?: Buffer
}

async function ownPartOf(sandbox: Sandbox, realData: RealData, mask: Mask): Promise<Own> {
  if (!realData.isInDatabase) return { names: ownNamesIn(sandbox.db) }
  const copy = openDatabase(serialised(sandbox.db))
  try {
    const outcomes = await (await import('./database')).maskDatabase(copy, realData.saved, mask)
    return { names: ownNamesIn(copy), outcomes, database: serialised(copy) }
  } finally {
    copy.$client.close()
  }
}

function wordsIn(texts: Iterable<string>): Words {
  const words = new Words()
  for (const text of texts) words.add(wordsOf(text))
  return words
}

interface Source {
  realData?: RealData
  conventions?: HostConventions
}

export async function masksFor(
  sandbox: Sandbox,
  { realData = sandbox.realData, conventions = sandbox.portalConventions }: Source = {},
): Promise<Masks> {
  const mask = new Mask()
  const { seen, standIns } = realData
  const { names, outcomes, database } = await ownPartOf(sandbox, realData, mask)
  const saved = realData.saved ?? wordsIn(outcomes?.keys() ?? [])
  const widgetCodes = new Set(Object.values(conventions.widgetCodes).map((code) => code && folded(code)))
  const isOwn = (text: string, field: string): boolean =>
    names.has(text) || text === PERSONA_PASSWORD || (/code$/i.test(field) && widgetCodes.has(folded(text)))
  const whole = (isMasked: (text: string) => boolean, asSaved?: Map<string, string>): Texts =>
    new Texts((text, field) => {
      if (isOwn(text, field)) return text
      return asSaved?.get(text) ?? (!isMasked(text) ? text : field === 'search' ? mask.search(text) : mask.text(text))
    })
  return {
    real: whole(() => true),
    quoted: whole((text) => seen.hasWordOf(text) || saved.hasWordOf(text), outcomes),
    name: whole((text) => seen.hasPhraseIn(text) || saved.hasPhraseIn(text), outcomes),
    saved: new Texts((text, field) => {
      if (isOwn(text, field)) return text
      if (standIns.has(text)) return mask.text(text)
      return saved.isEmpty ? text : mask.text(text, (word) => saved.has(word))
    }),
    database,
  }
}
