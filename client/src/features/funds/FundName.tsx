import type { ReactNode } from 'react'
import { Link, useLocation } from 'react-router-dom'
import type { Fund } from '~contract/funds'
import { useAccount } from '~portal/domain/accounts/account'
import { links } from '~portal/lib/links'
import { nameOf } from './fund'
import styles from './Funds.module.css'
import type { Variant } from './variants'

/** Lets the details page lead back to the same search, page and selection. */
export interface OpenedFrom {
  search: string
}

/** A link to the fund's details, for an account that has them. */
export function FundName({ fund, variant }: { fund: Fund; variant: Variant }): ReactNode {
  const { id, widgets } = useAccount()
  const state: OpenedFrom = { search: useLocation().search }
  return (
    <>
      {widgets.FUNDS_FAVORITES ? (
        <Link to={links.fund(id, fund.isin, variant)} state={state}>
          {nameOf(fund)}
        </Link>
      ) : (
        nameOf(fund)
      )}{' '}
      <span className={styles.detail}>{fund.isin}</span>
    </>
  )
}
