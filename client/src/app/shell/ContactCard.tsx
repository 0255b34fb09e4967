import { ChevronRight } from 'lucide-react'
import { type ReactNode, useEffect, useId, useRef, useState } from 'react'
import { ContactLinks } from '~portal/ui/ContactLinks'
import styles from './ContactCard.module.css'

const OPEN_MS = 8000

interface ContactCardProps {
  title: string
  name: string
  picture: ReactNode
  email?: string | null
  phone?: string | null
}

/** On a wide screen the details unfold into room that is kept free for them. On a narrow one they always show. */
export function ContactCard({ title, name, picture, email, phone }: ContactCardProps): ReactNode {
  const detailsId = useId()
  const details = useRef<HTMLDivElement>(null)
  const [isOpen, setOpen] = useState(false)
  useEffect(() => {
    if (!isOpen) return
    // It waits for a user who is on one of its links.
    const timer = setInterval(() => details.current?.matches(':hover, :focus-within') || setOpen(false), OPEN_MS)
    return () => clearInterval(timer)
  }, [isOpen])
  const open = (): void => setOpen(true)
  return (
    <section className={styles.slot} aria-label={title}>
      <div className={styles.card} data-open={isOpen}>
        <button
          type="button"
          className={styles.person}
          aria-expanded={isOpen}
          aria-controls={detailsId}
          onPointerEnter={open}
          onFocus={open}
          onClick={open}
          onKeyDown={({ key }) => key === 'Escape' && setOpen(false)}
        >
          {picture}
          <span>
            <small>{title}</small> <strong>{name}</strong>
          </span>
          <ChevronRight size={16} aria-hidden />
        </button>
        <div id={detailsId} ref={details} className={styles.details}>
          <ContactLinks email={email} phone={phone} />
        </div>
      </div>
    </section>
  )
}
