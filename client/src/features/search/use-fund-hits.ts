import { Download, Layers, List } from 'lucide-react'
import { type Fund, fundsApi } from '~contract/funds'
import { foldText, matchesSearch } from '~shared/text'
import { widgetLink } from '~shared/widgets'
import { useApi } from '~portal/api/use-api'
import { useFilteredApi } from '~portal/api/use-filtered-api'
import type { CurrentAccount } from '~portal/domain/accounts/account'
import { FUND_DOCUMENT_LABELS, inShownOrder, linkToFundDocument } from '~portal/domain/funds/fund-documents'
import { formatDate, formatNumber } from '~portal/lib/format'
import { joined } from '~portal/lib/labels'
import { links } from '~portal/lib/links'
import { type Hit, HITS_PER_SOURCE, type Source, sourceOf, withQuery } from './source'

const FUNDS_TO_RANK = 50

/** 'Fact sheet' is also typed as one word. */
const spellingsOf = (label: string): string[] => [...foldText(label).split(' '), foldText(label).replaceAll(' ', '')]
const DOCUMENT_WORDS = new Set(Object.values(FUND_DOCUMENT_LABELS).flatMap(spellingsOf))

/** In 'global equity factsheet', the hosts would find no fund by the last word. */
function split(search: string): { ofFund: string; ofDocument: string } {
  const words = search.split(/\s+/)
  const isOfDocument = (word: string): boolean => DOCUMENT_WORDS.has(foldText(word))
  return {
    ofFund: words.filter((word) => !isOfDocument(word)).join(' '),
    ofDocument: words.filter(isOfDocument).join(' '),
  }
}

const nameOf = ({ fundName, shareClass }: Fund): string => joined([fundName, shareClass], ' ')

/** The hosts list by name, which puts 'Climate Euro Credit' before 'Euro Credit' itself. */
function bestOf(funds: Fund[], search: string): Fund[] {
  const startsSo = (fund: Fund): number => Number(foldText(nameOf(fund)).startsWith(foldText(search)))
  return funds.toSorted((a, b) => startsSo(b) - startsSo(a)).slice(0, HITS_PER_SOURCE)
}

/** Funds by name or ISIN, and the documents of the first. */
export function useFundHits(search: string, account?: CurrentAccount): Source[] {
  const { ofFund, ofDocument } = split(search)
  const clientId = account?.id ?? ''
  const isSearched = ofFund !== '' && account?.widgets.FUNDS_FAVORITES !== undefined
  const found = useFilteredApi(
    fundsApi.listAllFunds,
    isSearched ? { query: { search: ofFund, sortBy: 'fundName', maxItems: FUNDS_TO_RANK }, body: { clientId } } : null,
    ofFund,
  )
  const funds = sourceOf('Funds', found, ({ funds, total }) => {
    const hits = bestOf(funds, ofFund).map((fund): Hit => ({
      key: fund.isin,
      title: nameOf(fund),
      detail: joined([fund.isin, fund.assetClass]),
      icon: Layers,
      open: links.fund(clientId, fund.isin, 'all-funds'),
    }))
    if (total === null || total <= hits.length) return hits
    const open = withQuery(widgetLink('FUNDS_FAVORITES', clientId), { tab: 'all-funds', search: ofFund })
    return [...hits, { key: 'all', title: `All ${formatNumber(total)} funds that match`, icon: List, open }]
  })

  const first = isSearched && funds.hits ? bestOf(found.data?.funds ?? [], ofFund)[0] : undefined
  const request = first && { params: { id: first.isin }, body: { clientId } }
  const latest = useApi(fundsApi.getLatestFundDocuments, request ?? null)
  if (!request) return isSearched ? [funds] : []
  const documents = sourceOf(`Documents of ${nameOf(first)}`, latest, (all) =>
    inShownOrder(all)
      .filter(({ label }) => matchesSearch(ofDocument, ...spellingsOf(label)))
      .slice(0, funds.hits?.length === 1 ? undefined : HITS_PER_SOURCE)
      .map(({ documentType, label, publicationDate, url }) => ({
        key: documentType,
        title: label,
        detail: joined([url && 'Download', publicationDate && `published ${formatDate(publicationDate)}`]),
        icon: url ? Download : Layers,
        open: url ? () => linkToFundDocument(request, documentType) : links.fund(clientId, first.isin, 'all-funds'),
      })),
  )
  return ofDocument ? [documents, funds] : [funds, documents]
}
