import type { RequestOf } from '~contract/endpoint'
import { FUND_DOCUMENT_TYPES, type FundDocumentType, fundsApi } from '~contract/funds'
import { call } from '~portal/api/call'

export const FUND_DOCUMENT_LABELS: Record<FundDocumentType, string> = {
  'FACT SHEET': 'Fact sheet',
  'STRATEGY BRIEF': 'Strategy brief',
  'ANNUAL REPORT': 'Annual report',
  COMMENTARY: 'Commentary',
  PROSPECTUS: 'Prospectus',
  KIID: 'KIID',
  PRIIPSKID: 'PRIIPS KID',
  PCR: 'PCR',
  PCD: 'PCD',
  WD: 'Website Disclosure',
  PD: 'Periodic Disclosure',
}

const letters = (type: string): string => type.toUpperCase().replace(/[^A-Z]/g, '')

/** Labels documents and puts them in order. A type that is not known comes last, under its own name. */
export function inShownOrder<Document extends { documentType: string }>(
  documents: Document[],
): (Document & { label: string })[] {
  return documents
    .map((document) => {
      const type = FUND_DOCUMENT_TYPES.find((known) => letters(known) === letters(document.documentType))
      return {
        ...document,
        label: type ? FUND_DOCUMENT_LABELS[type] : document.documentType,
        place: type ? FUND_DOCUMENT_TYPES.indexOf(type) : FUND_DOCUMENT_TYPES.length,
      }
    })
    .sort((a, b) => a.place - b.place)
}

/** The links that came with the list may have expired by now. */
export async function linkToFundDocument(
  request: RequestOf<typeof fundsApi.getLatestFundDocuments>,
  documentType: string,
): Promise<{ url: string }> {
  const documents = await call(fundsApi.getLatestFundDocuments, request)
  const url = documents.find((document) => document.documentType === documentType)?.url
  if (!url) throw new Error('This document is no longer available.')
  return { url }
}
