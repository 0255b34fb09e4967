import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { documentsApi } from '~contract/documents'
import { useFilteredApi } from '~portal/api/use-filtered-api'
import { formatNumber, MISSING } from '~portal/lib/format'
import { links } from '~portal/lib/links'
import { Muted, Row } from '~portal/ui/Layout'
import { type Kind, KINDS } from '../labels'

function Matches({ tab, search }: { tab: Kind; search: string }): ReactNode {
  const request = { query: { search, ...KINDS[tab].query, maxItems: 1 }, body: {} }
  const { data, error, isOutdated } = useFilteredApi(documentsApi.listDocuments, request, search)
  const count = data && (data.total === null && data.documents.length > 0 ? 'some' : formatNumber(data.total ?? 0))
  return (
    <Link to={`${links.documentManagement}?${new URLSearchParams({ tab, search })}`}>
      {KINDS[tab].tab} ({error ? 'could not be searched' : (!isOutdated && count) || MISSING})
    </Link>
  )
}

/** What the same words find under the other tabs. */
export function OtherTabs({ tab, search }: { tab: Kind; search: string }): ReactNode {
  return (
    <Row gap={3}>
      <Muted>Under the other tabs:</Muted>
      {(Object.keys(KINDS) as Kind[]).map(
        (other) => other !== tab && <Matches key={other} tab={other} search={search} />,
      )}
    </Row>
  )
}
