import { Mail, Phone } from 'lucide-react'
import type { ReactNode } from 'react'
import styles from './ContactLinks.module.css'

export function ContactLinks({ email, phone }: { email?: string | null; phone?: string | null }): ReactNode {
  return (
    <div className={styles.links}>
      {email && (
        <a href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`}>
          <Mail size={15} aria-hidden />
          {email}
        </a>
      )}
      {phone && (
        // The (0) that people write after a country code is not dialled.
        <a href={`tel:${phone.replace(/\(0\)|[^\d+]/g, '')}`}>
          <Phone size={15} aria-hidden />
          {phone}
        </a>
      )}
    </div>
  )
}
