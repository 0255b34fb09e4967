// Why a file of a batch is not sent. A report must never reach the wrong client, nor the right one twice.
import type { AccountChoice } from '~contract/accounts'
import { mandateKey } from '~contract/account-fields'
import { documentFields } from '~contract/document-management'
import { type DocumentSummary, typeOf } from '~contract/documents'
import type { Mention } from '~shared/mandate-code'
import { isWhole } from '~shared/reading/left-out'
import { foldText } from '~shared/text'
import type { Reading } from '~portal/domain/accounts/use-each-account'
import { fetchAllDocuments } from '~portal/domain/documents/all-documents'
import { errorMessage, hasStatus } from '~portal/lib/errors'
import { formatDate } from '~portal/lib/format'

export interface Hold {
  label: string
  text: string
  /** Set if the user may overrule it. It names exactly what they saw, so that a new finding holds the file again. */
  waiver?: string
}

/** The accounts that a file may go to. NLWAT001 is no rival where NLWAT001B stands whole. */
export function candidates(mentions: Mention<AccountChoice>[]): Mention<AccountChoice>[] {
  const codeOf = ({ account }: Mention<AccountChoice>): string => mandateKey(account.mandateCode ?? '')
  return mentions.filter(
    (mention) => mention.isWhole || !mentions.some((other) => other.isWhole && codeOf(other).includes(codeOf(mention))),
  )
}

export const sureAccount = ([only, ...others]: Mention<AccountChoice>[]): AccountChoice | undefined =>
  only?.isWhole && others.length === 0 ? only.account : undefined

/** For a file without a sure account. */
export function accountHold([first, ...others]: Mention<AccountChoice>[]): Hold {
  if (!first)
    return {
      label: 'No account',
      text: 'The name holds the mandate code of no account in your regions. Rename the file, and add it again.',
    }
  if (others.length > 0)
    return { label: 'Several accounts', text: 'The name holds more than one mandate code. Choose the account.' }
  return {
    label: 'Account not sure',
    text: `${first.account.mandateCode} is only part of a word in the name. Choose the account if it is the right one.`,
  }
}

export function titleHold(title: string): Hold | undefined {
  const text = documentFields.title.safeParse(title).error?.issues[0]?.message
  return text ? { label: 'Title not valid', text } : undefined
}

interface NamedFile {
  name: string
  title: string
}

/** `others` are the batch's other files for the same account. */
export function siblingHold({ title }: NamedFile, others: NamedFile[]): Hold | undefined {
  const [first] = others
  if (!first) return undefined
  const label = others.length === 1 ? 'Two files for one account' : 'Several files for one account'
  const text = `${first.name} goes to this account too.`
  // Only the title tells which of them arrived, should a reply be lost.
  if (others.some((other) => foldText(other.title) === foldText(title)))
    return { label, text: `${text} Remove one, or give each its own title.` }
  return { label, text, waiver: `beside ${others.map(({ name }) => name).join('/')}` }
}

export type Published = Pick<DocumentSummary, 'documentId' | 'title' | 'publicationDate'> & {
  foldedTitle: string
  foldedName: string
}

/** All of them, since a host's search is not known to cover file names. */
export async function readPublished(clientAccountId: string): Promise<Published[]> {
  return (await fetchAllDocuments({ query: {}, body: { clientAccountId } }))
    .filter((document) => typeOf(document) === 'DOCUMENT')
    .map(({ documentId, title, publicationDate, fileName }) => ({
      documentId,
      title,
      publicationDate,
      foldedTitle: foldText(title),
      foldedName: foldText(fileName ?? ''),
    }))
}

export const NOT_CHECKED = 'Not checked'
export const NAME_USED_BEFORE = 'File name already published'

export function twinHold({ name, title }: NamedFile, reading: Reading<Published[]>): Hold | undefined {
  const unchecked = { label: NOT_CHECKED, text: 'It is not known whether the account already has it.' }
  if ('error' in reading) {
    // Staff may publish for an account whose documents they cannot list, so trying again would never help.
    return hasStatus(reading.error, 403)
      ? { ...unchecked, text: `${unchecked.text} Its Documents widget may be off.`, waiver: 'unchecked' }
      : { ...unchecked, text: `${unchecked.text} ${errorMessage(reading.error)}` }
  }
  const [foldedName, foldedTitle] = [foldText(name), foldText(title)]
  const twins = reading.data.filter((other) => other.foldedTitle === foldedTitle || other.foldedName === foldedName)
  const twin = twins.find((other) => other.foldedTitle === foldedTitle) ?? twins[0]
  if (twin)
    return {
      label: twin.foldedTitle === foldedTitle ? 'Already published' : NAME_USED_BEFORE,
      text: `The account has '${twin.title}', published ${formatDate(twin.publicationDate)}.`,
      waiver: `after ${twins.map(({ documentId }) => documentId).join('/')}`,
    }
  if (isWhole(reading.data)) return undefined
  return { ...unchecked, text: `${unchecked.text} Some of its documents could not be read.`, waiver: 'unchecked' }
}

export const SENT_EARLIER: Hold = {
  label: 'May still arrive',
  text: 'This browser sent it a few minutes ago, and the server did not confirm it. Add it again in five minutes.',
  waiver: 'unconfirmed',
}

export const firstHold = (holds: (Hold | undefined)[], waivers: string[]): Hold | undefined =>
  holds.find((hold) => hold && !(hold.waiver && waivers.includes(hold.waiver)))
