// The test user's own settings. Each is changed only if all of it could be read, so that it can be put back.
import { api } from '~contract'
import { isWhole } from '~shared/reading/left-out'
import { is, type Journey, Stopped } from './journey'

export async function watchFund(journey: Journey): Promise<void> {
  const body = { clientId: journey.account }
  const watched = async (): Promise<string[]> => {
    const { data } = await journey.read(api.listWatchlist, { query: {}, body })
    if (!isWhole(data)) throw new Stopped('part of the watchlist cannot be read')
    return data.map(({ isin }) => isin)
  }
  const before = await watched()
  const { funds } = await journey.read(api.listAllFunds, { query: { maxItems: 100 }, body })
  const id = funds.find(({ isin }) => !before.includes(isin))?.isin
  if (!id) throw new Stopped('no fund was found that is not on the watchlist already')
  const isWatched = async (): Promise<boolean> => (await watched()).includes(id)
  journey.undoLater(`the fund ${id} on the user's watchlist`, async () => {
    const proof = { shows: 'that the fund has gone', look: async () => !(await isWatched()) }
    if (await isWatched()) await journey.write(api.removeFundFavourite, { params: { id }, body }, proof)
  })
  await journey.write(api.addFundFavourite, { params: { id }, query: body }, { shows: 'the fund', look: isWatched })
}

type Switches = Record<string, boolean | null>

/** Flips one switch. Afterwards all are put back, since a host may change several at once. */
async function flip(
  journey: Journey,
  type: string,
  endpoints:
    | [typeof api.getNotifications, typeof api.setNotification]
    | [typeof api.getFundNotifications, typeof api.setFundNotification],
): Promise<void> {
  const [get, set] = endpoints
  const { userId } = await journey.read(api.getUserDetails, {})
  if (!userId) throw new Stopped("getUserDetails does not give the user's id")
  const read = async (): Promise<Switches> => journey.read(get, { body: { userId } })
  const write = (name: string, value: boolean): Promise<void> =>
    journey.write(
      set,
      { body: { userId, type: name as never, value } },
      { shows: 'the new setting', look: async () => is((await read())[name], value) },
    )
  const before = await read()
  if (Object.values(before).includes(null)) throw new Stopped(`part of ${get.name} cannot be read`)
  journey.undoLater(`the user's setting ${type}, which was ${before[type]}`, async () => {
    for (const [name, value] of Object.entries(before))
      if (value !== null && (await read())[name] !== value) await write(name, value)
  })
  await write(type, !before[type])
}

export const switchNotification = (journey: Journey): Promise<void> =>
  flip(journey, 'monthlyUpdates', [api.getNotifications, api.setNotification])

export const switchFundNotification = (journey: Journey): Promise<void> =>
  flip(journey, 'fundLegalDocuments', [api.getFundNotifications, api.setFundNotification])

export async function followTag(journey: Journey): Promise<void> {
  const read = async (): Promise<string[]> => {
    const { selectedTags } = await journey.read(api.getPreferences, {})
    if (!isWhole(selectedTags)) throw new Stopped("part of the user's preferences cannot be read")
    return selectedTags
  }
  const are = async (tags: string[]): Promise<boolean> => String((await read()).toSorted()) === String(tags.toSorted())
  const write = (selectedTags: string[]): Promise<void> =>
    journey.write(
      api.updatePreferences,
      { body: { selectedTags } },
      { shows: 'the tags', look: () => are(selectedTags) },
    )
  const before = await read()
  const [tag] = (await journey.read(api.listPreferenceCategories, {})).flatMap(({ tags }) => tags)
  if (!tag) throw new Stopped('there is no tag to follow')
  journey.undoLater(`the user's choice of the tag ${tag.id}`, async () => (await are(before)) || write(before))
  await write(before.includes(tag.id) ? before.filter((id) => id !== tag.id) : [...before, tag.id])
}
