import { insertAll } from '~db/queries'
import { categories } from '~db/schema/documents'
import type { SeedContext } from '../context'
import { seedKycTemplates } from '../kyc-templates'
import { seedAnnouncements } from './announcements'
import { CATEGORIES } from './catalogue'
import { seedPublishedDocuments } from './published'
import { seedRequests } from './requests'

export function seedDocuments(context: SeedContext): void {
  insertAll(context.db, categories, [...CATEGORIES])
  const seeded = seedRequests(context) + seedAnnouncements(context) + seedKycTemplates(context)
  seedPublishedDocuments(context, context.sizes.documents - seeded)
}
