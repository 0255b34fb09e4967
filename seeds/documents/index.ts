import { insertAll } from '../../db/queries'
import { categories } from '../../db/schema/documents'
import type { SeedContext } from '../context'
import { CATEGORIES } from './catalogue'
import { seedPublishedDocuments } from './published'
import { seedRequests } from './requests'

export function seedDocuments(context: SeedContext): void {
  insertAll(context.db, categories, [...CATEGORIES])
  const requestCount = seedRequests(context)
  seedPublishedDocuments(context, context.sizes.documents - requestCount)
}
