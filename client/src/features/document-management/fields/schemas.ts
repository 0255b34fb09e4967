import * as z from 'zod'
import { documentFields, EXPIRES_TOO_EARLY } from '~contract/document-management'
import { type DocumentDetails, RECIPIENTS_TYPES } from '~contract/documents'
import { isWhole } from '~shared/reading/left-out'
import { present } from '~portal/lib/arithmetic'

const { title, description, descriptionWhatAndHow, categoryIds, clientIds, importance } = documentFields

export const CHOOSE_ACCOUNT = 'Choose a portal account'
export const CHOOSE_ACCOUNTS = 'Choose at least one portal account'

const common = z.object({
  title,
  categoryIds,
  importance,
  isUrgent: z.boolean(),
  isSensitive: z.boolean(),
  sendNotifications: z.boolean(),
})
export type CommonValues = z.output<typeof common>

export const someCategories = categoryIds.min(1, 'Choose at least one category')

/** What a published document has, whoever it is for. */
export const metadataForm = common
  .extend({
    description,
    categoryIds: someCategories,
    publicationDate: z.string().min(1, 'Enter a publication date'),
    expirationDate: z.string(),
  })
  .refine(({ publicationDate, expirationDate }) => !expirationDate || expirationDate >= publicationDate, {
    path: ['expirationDate'],
    error: EXPIRES_TOO_EARLY,
  })
export type Metadata = z.output<typeof metadataForm>

export const documentForm = metadataForm
  .safeExtend({ recipientsType: z.enum(RECIPIENTS_TYPES), clientId: z.string(), clientIds })
  .refine((values) => values.recipientsType === 'GENERAL' || values.clientId, {
    path: ['clientId'],
    error: CHOOSE_ACCOUNT,
  })
  .refine((values) => values.recipientsType !== 'GENERAL' || values.clientIds.length > 0, {
    path: ['clientIds'],
    error: CHOOSE_ACCOUNTS,
  })
export type DocumentValues = z.output<typeof documentForm>

/** A request, or the KYC template that requests are made from. */
export const requestForm = common.extend({ descriptionWhatAndHow, descriptionWhy: description, clientId: z.string() })
export type RequestValues = z.output<typeof requestForm>

export const BLANK: CommonValues = {
  title: '',
  categoryIds: [],
  importance: 'NORMAL',
  isUrgent: false,
  isSensitive: false,
  sendNotifications: true,
}
export const BLANK_REQUEST: RequestValues = { ...BLANK, descriptionWhatAndHow: '', descriptionWhy: '', clientId: '' }

/** What a template lacks starts as in a blank form. Of its categories that is none, unless all are known. */
export function requestValuesOf(template: DocumentDetails): Omit<RequestValues, 'sendNotifications' | 'clientId'> {
  const ids = template.categories.map(({ id }) => id)
  return {
    title: template.title,
    categoryIds: isWhole(template.categories) && ids.every(present) ? ids : [],
    importance: template.importance ?? BLANK.importance,
    isUrgent: template.isUrgent ?? false,
    isSensitive: template.isSensitive ?? false,
    descriptionWhatAndHow: template.descriptionWhatAndHow ?? '',
    descriptionWhy: template.descriptionWhy ?? '',
  }
}
