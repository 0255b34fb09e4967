import clsx from 'clsx'
import { LifeBuoy } from 'lucide-react'
import type { ReactNode } from 'react'
import type { RelationshipManager } from '~contract/accounts'
import type { CurrentAccount } from '~portal/domain/accounts/account'
import { useViewer } from '~portal/domain/users/viewer'
import { getConfig } from '~portal/lib/config'
import { joined } from '~portal/lib/labels'
import { LegalMenu } from '../layouts/LegalMenu'
import { ContactCard } from './ContactCard'
import card from './ContactCard.module.css'
import styles from './Shell.module.css'

/** The first letters of the family name's first two words. */
function familyInitials(familyName: string): string {
  return familyName
    .trim()
    .split(/\s+/, 2)
    .map(([letter]) => letter)
    .join('')
    .toUpperCase()
}

function ManagerCard({ givenName, familyName, base64Avatar, email, phone }: RelationshipManager): ReactNode {
  const picture = base64Avatar ? (
    <img className={card.picture} src={`data:image/jpeg;base64,${base64Avatar}`} alt="" />
  ) : (
    <span className={card.picture} aria-hidden>
      {familyInitials(familyName ?? givenName ?? '')}
    </span>
  )
  return (
    <ContactCard
      title="Your relationship manager"
      name={joined([givenName, familyName], ' ')}
      {...{ picture, email, phone }}
    />
  )
}

function SupportCard(): ReactNode {
  const { support } = getConfig()
  if (!support.email && !support.phone) return null
  const picture = (
    <span className={card.picture}>
      <LifeBuoy size={20} aria-hidden />
    </span>
  )
  return <ContactCard title="Help for administrators" name="Portal support" picture={picture} {...support} />
}

export function Footer({ account }: { account?: CurrentAccount }): ReactNode {
  const { isAdmin } = useViewer()
  return (
    <footer className={clsx(styles.footer, 'screen-only')}>
      {isAdmin ? <SupportCard /> : account?.relationData && <ManagerCard {...account.relationData} />}
      <LegalMenu clientId={account?.id} />
    </footer>
  )
}
