import type { ReactNode } from 'react'
import { type Fund, fundsApi } from '~contract/funds'
import { useAccount } from '~portal/domain/accounts/account'
import { useApi } from '~portal/api/use-api'
import { DownloadButton } from '~portal/domain/documents/DownloadButtons'
import { inShownOrder, linkToFundDocument } from '~portal/domain/funds/fund-documents'
import { formatDate } from '~portal/lib/format'
import { joined } from '~portal/lib/labels'
import { MESSAGES } from '~portal/lib/messages'
import { Card } from '~portal/ui/Card'
import { EmptyState, Loaded, Skeleton } from '~portal/ui/ViewState'
import styles from '../Funds.module.css'

const WITHOUT_LINK = 'For a document that cannot be downloaded here, ask your relationship manager.'

export function DocumentsCard({ isin }: Fund): ReactNode {
  const request = { params: { id: isin }, body: { clientId: useAccount().id } }
  const query = useApi(fundsApi.getLatestFundDocuments, request)
  const lacksLinks = query.data?.some(({ url }) => !url)
  return (
    <Card title="Latest documents" description={lacksLinks && WITHOUT_LINK}>
      <Loaded query={query} skeleton={<Skeleton height={400} />}>
        {(documents) =>
          documents.length === 0 ? (
            <EmptyState title={MESSAGES.noDocuments}>They appear here as soon as they are published.</EmptyState>
          ) : (
            <ul className={styles.lines}>
              {inShownOrder(documents).map(({ documentType, label, categoryName, publicationDate, url }) => (
                <li key={documentType}>
                  <div>
                    {label}{' '}
                    <span className={styles.detail}>
                      {joined([categoryName || 'Other', publicationDate && `Published ${formatDate(publicationDate)}`])}
                    </span>
                  </div>
                  {url && <DownloadButton name={label} getLink={() => linkToFundDocument(request, documentType)} />}
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  )
}
