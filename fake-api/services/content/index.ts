import { eq } from 'drizzle-orm'
import type { contentApi } from '~contract/content'
import { insertAll } from '~db/queries'
import { preferenceTags, userPreferences } from '~db/schema/content'
import type { Context, Handlers } from '~fake/world/context'
import { badRequest } from '~fake/world/errors'
import { listContentEntries } from './entries'

function getPreferences({ db, caller }: Context): { selectedTags: string[] } {
  const rows = db.select().from(userPreferences).where(eq(userPreferences.userId, caller.id)).all()
  return { selectedTags: rows.map(({ tagId }) => tagId) }
}

export const contentHandlers: Handlers<typeof contentApi> = {
  listContentEntries,
  getPreferences,

  listPreferenceCategories({ db }) {
    const tags = db.select().from(preferenceTags).orderBy(preferenceTags.categoryName, preferenceTags.name).all()
    const names = new Set(tags.map(({ categoryName }) => categoryName))
    return [...names].map((categoryName) => ({
      categoryName,
      tags: tags.filter((tag) => tag.categoryName === categoryName),
    }))
  },

  updatePreferences(context, { body }) {
    const { db, caller } = context
    const known = db.select().from(preferenceTags).all()
    const unknown = body.selectedTags.find((tag) => !known.some(({ id }) => id === tag))
    if (unknown) throw badRequest(`Unknown tag: ${unknown}`)
    db.delete(userPreferences).where(eq(userPreferences.userId, caller.id)).run()
    insertAll(
      db,
      userPreferences,
      [...new Set(body.selectedTags)].map((tagId) => ({ userId: caller.id, tagId })),
    )
    return getPreferences(context)
  },
}
