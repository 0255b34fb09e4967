import type { ReactNode } from 'react'
import { widgetLink } from '~shared/widgets'
import { useAccount } from '~portal/domain/accounts/account'
import { EventDay } from '../EventDay'
import { PieceRows } from '../PieceRows'

export default function EventsCard(): ReactNode {
  const page = `${widgetLink('EVENTS', useAccount().id)}?show=all`
  return (
    <PieceRows
      type="event"
      emptyTitle="No upcoming events"
      link={() => page}
      lead={({ startsAt }) => <EventDay startsAt={startsAt} />}
    />
  )
}
