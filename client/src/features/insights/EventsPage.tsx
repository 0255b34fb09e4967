import type { ReactNode } from 'react'
import { useAccount } from '~portal/domain/accounts/account'
import { getConfig } from '~portal/lib/config'
import { formatInstant } from '~portal/lib/format'
import { ButtonLink } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { Muted, Stack } from '~portal/ui/Layout'
import type { Piece } from '~portal/domain/content/entries'
import { EventDay } from './EventDay'
import styles from './Insights.module.css'
import { PiecesPage } from './PiecesPage'

function Event({ piece: { title, label, summary, startsAt, location } }: { piece: Piece }): ReactNode {
  const contact = useAccount().relationData?.email ?? getConfig().support.email
  return (
    <Card>
      <article className={styles.event}>
        <EventDay startsAt={startsAt} />
        <Stack gap={1}>
          <span className={styles.label}>{label}</span>
          <h2>{title}</h2>
          <p>{summary}</p>
          <Muted small>{[startsAt && formatInstant(startsAt), location].filter(Boolean).join(' · ')}</Muted>
        </Stack>
        {contact && (
          <ButtonLink to={`mailto:${contact}?subject=${encodeURIComponent(`Registration: ${title}`)}`}>
            Register by e-mail<span className="visually-hidden"> for {title}</span>
          </ButtonLink>
        )}
      </article>
    </Card>
  )
}

export default function EventsPage(): ReactNode {
  return (
    <PiecesPage
      type="event"
      title="Events"
      description="Upcoming webinars and meetings. Times are in your own time zone."
      list={(pieces) => (
        <Stack>
          {pieces.map((piece) => (
            <Event key={piece.id} piece={piece} />
          ))}
        </Stack>
      )}
    />
  )
}
