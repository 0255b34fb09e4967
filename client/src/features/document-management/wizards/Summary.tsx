import type { ReactNode } from 'react'
import type { AccountChoice } from '~contract/accounts'
import { formatNumber } from '~portal/lib/format'
import { categoryNames } from '~portal/domain/documents/DocumentBadges'
import { type Fact, Facts } from '~portal/ui/Figure'
import { Loaded } from '~portal/ui/ViewState'
import type { CommonValues } from '../fields/schemas'
import { IMPORTANCE_LABELS } from '../labels'
import { useCategories } from '../queries'
import { Texts } from '../Texts'

const ACCOUNTS_NAMED = 12

export function accountNames(accounts: AccountChoice[]): string {
  const names = accounts
    .slice(0, ACCOUNTS_NAMED)
    .map(({ name }) => name)
    .join(', ')
  return accounts.length > ACCOUNTS_NAMED
    ? `${names} and ${formatNumber(accounts.length - ACCOUNTS_NAMED)} more`
    : names
}

interface SummaryProps {
  values: CommonValues
  fileName: string | undefined
  facts: Fact[]
  /** Each gets the whole width. */
  texts: Fact[]
}

/** What is about to be sent. */
export function Summary({ values, fileName, facts, texts }: SummaryProps): ReactNode {
  const marks = [IMPORTANCE_LABELS[values.importance], values.isUrgent && 'urgent', values.isSensitive && 'sensitive']
  return (
    <>
      <Loaded query={useCategories()}>
        {(all) => (
          <Facts
            items={[
              { label: 'Title', value: values.title },
              { label: 'File', value: fileName },
              {
                label: 'Categories',
                value: categoryNames({ categories: all.filter(({ id }) => values.categoryIds.includes(id)) }),
              },
              { label: 'Importance', value: marks.filter(Boolean).join(', ') },
              ...facts,
            ]}
          />
        )}
      </Loaded>
      <Texts items={texts} />
    </>
  )
}
