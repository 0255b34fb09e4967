import { Building2, Eye, FilePlus, FileQuestion, Files, FileStack, ShieldCheck, UserCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { useViewer } from '~portal/domain/users/viewer'
import { links } from '~portal/lib/links'
import { Card } from '~portal/ui/Card'
import styles from './AdminHome.module.css'

const TASKS = [
  { label: 'Publish many documents', to: links.addDocuments, icon: FileStack },
  { label: 'Add document', to: links.addDocument, icon: FilePlus },
  { label: 'Request a document', to: links.addRequest(), icon: FileQuestion },
  { label: 'Add KYC document', to: links.addKycDocument, icon: ShieldCheck, adminOnly: true },
  { label: 'Bulk KYC request', to: links.addBulkKycDocument, icon: Files, adminOnly: true },
  { label: 'Add portal account', to: links.addPortalAccount, icon: Building2, adminOnly: true },
  { label: 'Review access', to: links.accessReview, icon: UserCheck, adminOnly: true },
  { label: 'Choose a client to visit', to: links.selectClient, icon: Eye },
]

export function Tasks(): ReactNode {
  const { isAdmin } = useViewer()
  return (
    <Card flush title="Start a task">
      <ul className={styles.rows}>
        {TASKS.filter(({ adminOnly }) => isAdmin || !adminOnly).map(({ label, to, icon: Icon }) => (
          <li key={label}>
            <Link to={to} className={styles.task}>
              <Icon size={18} aria-hidden />
              {label}
            </Link>
          </li>
        ))}
      </ul>
    </Card>
  )
}
