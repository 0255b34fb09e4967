import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { hasStatus } from '~portal/lib/errors'
import { IconButton } from '~portal/ui/Button'
import { Loaded, Skeleton } from '~portal/ui/ViewState'
import { nameOf } from '../fund'
import { FundName } from '../FundName'
import type { DetailsQuery } from '../use-fund-details'
import styles from './Compare.module.css'

export interface Slot {
  isin: string
  colour: string
  query: DetailsQuery
}

/** Each fund loads and fails by itself, so the others are still compared. */
export function ComparedFund({ isin, colour, query, onRemove }: Slot & { onRemove: () => void }): ReactNode {
  return (
    <li className={styles.fund} style={{ borderTopColor: colour }}>
      <div>
        {query.error && <p>{isin}</p>}
        {hasStatus(query.error, 404) ? (
          <p role="alert">No fund in our range has this ISIN.</p>
        ) : (
          <Loaded query={query} skeleton={<Skeleton height={48} />}>
            {(fund) => <FundName fund={fund} variant="compare" />}
          </Loaded>
        )}
      </div>
      <IconButton label={`Remove ${query.data ? nameOf(query.data) : isin}`} icon={X} onPress={onRemove} />
    </li>
  )
}
