import { max } from 'drizzle-orm'
import { documents } from '~db/schema/documents'
import { type PlacedRequest, REQUESTS, storeRequests } from '../documents/requests'
import { at } from '../portfolio/economy'
import { accountFinder, type Builder, categoryFinder, DEFAULT_ACCOUNT } from './context'

export const buildRequests: Builder<'request'> = ({ db, serial, now }, items) => {
  const [findAccount, findCategory] = [accountFinder(db), categoryFinder(db)]
  const lastPlaces = db
    .select({ accountId: documents.clientId, place: max(documents.requestOrder) })
    .from(documents)
    .groupBy(documents.clientId)
    .all()
  const places = new Map(lastPlaces.map(({ accountId, place }) => [accountId, place ?? 0]))
  const requests = items.map(
    ({ accountId = DEFAULT_ACCOUNT, category = 'cat-kyc', ...given }, index): PlacedRequest => {
      const { title, descriptionWhatAndHow, descriptionWhy } = at(REQUESTS, index % REQUESTS.length)
      const requestOrder = (places.get(accountId) ?? 0) + 1
      places.set(accountId, requestOrder)
      return {
        id: `req-${serial + index}`,
        title: `${title} ${serial + index}`,
        state: 'NNIP_REQUESTED',
        descriptionWhatAndHow: given.title
          ? 'A copy of the version that is in force, signed and dated.'
          : descriptionWhatAndHow,
        descriptionWhy: given.title ? 'We need it for our records.' : descriptionWhy,
        ...given,
        serial: serial + index,
        accountId: findAccount(accountId).id,
        categoryId: findCategory(category),
        requestOrder,
      }
    },
  )
  storeRequests(db, requests, () => now)
  return requests.map(({ id, title }) => ({ id, title }))
}
