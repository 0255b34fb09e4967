import clsx from 'clsx'
import { type ReactNode, useState } from 'react'
import { Link } from 'react-router-dom'
import { getConfig } from '~portal/lib/config'
import { operatorContent } from '~portal/lib/operator-content'
import { links } from '~portal/lib/links'
import styles from './Logo.module.css'

function LogoMark(): ReactNode {
  return (
    <svg viewBox="0 0 32 32" aria-hidden>
      <rect width="32" height="32" rx="7" fill="var(--accent)" />
      <path d="M9 23v-6M16 23V13M23 23V9" stroke="white" strokeWidth="3.2" strokeLinecap="round" />
    </svg>
  )
}

/** With `compact`, a phone shows only the mark. */
export function Logo({ compact, isLink = true }: { compact?: boolean; isLink?: boolean }): ReactNode {
  const { productName, brand } = getConfig()
  const [isMissing, setMissing] = useState(false)
  const url = operatorContent().logo ?? brand.logoUrl
  const className = clsx(styles.logo, compact && styles.compact)
  const face =
    url && !isMissing ? (
      <img src={url} alt={productName} onError={() => setMissing(true)} />
    ) : (
      <>
        <LogoMark />
        <span>{productName}</span>
      </>
    )
  return isLink ? (
    <Link to={links.root} className={className}>
      {face}
    </Link>
  ) : (
    <span className={className}>{face}</span>
  )
}
