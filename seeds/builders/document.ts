import { addDays } from '~db/domain/dates'
import { CLIENT_SERIES } from '../documents/catalogue'
import { type DocumentSeed, fileNameOf, storeDocuments } from '../documents/published'
import { at } from '../portfolio/economy'
import { accountFinder, type Builder, categoryFinder, DataError, DEFAULT_ACCOUNT, listOf } from './context'

export const buildDocuments: Builder<'document'> = ({ db, serial, today, now }, items) => {
  const [findAccount, findCategory] = [accountFinder(db), categoryFinder(db)]
  const seeds = items.map((item, index): DocumentSeed => {
    const { accountId = DEFAULT_ACCOUNT, category, format = 'pdf', description, isSensitive, ...given } = item
    const series = at(CLIENT_SERIES, given.title ? 0 : index % CLIENT_SERIES.length)
    const recipients = listOf(accountId).map(findAccount)
    if (recipients.length === 0) throw new DataError('accountId', 'A document needs at least one account')
    const { expirationDate = null } = given
    const hasExpired = expirationDate !== null && expirationDate < today
    const { publicationDate = hasExpired ? addDays(expirationDate, -30) : today } = given
    if (expirationDate && expirationDate < publicationDate)
      throw new DataError('expirationDate', `It lies before the publication date, ${publicationDate}`)
    return {
      id: `doc-${serial + index}`,
      fileId: `file-${serial + index}`,
      title: `${series.title} ${serial + index}`,
      ...given,
      publicationDate,
      updatedAt: now,
      series: {
        ...series,
        format,
        isSensitive,
        description: description ?? series.description,
        categoryId: findCategory(category ?? series.categoryId),
      },
      client: Array.isArray(accountId) ? undefined : recipients[0],
      recipients,
    }
  })
  storeDocuments(db, seeds)
  return seeds.map((seed) => ({ id: seed.id, title: seed.title, fileName: fileNameOf(seed) }))
}
