import { LogIn } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import * as z from 'zod'
import { useUrlState } from '~portal/lib/use-url-state'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { Muted } from '~portal/ui/Layout'
import { Page } from '~portal/ui/Page'
import { DataTable } from '~portal/ui/table/DataTable'
import { type Persona, PERSONA_PASSWORD, PERSONAS } from '~seeds/personas'
import { control, openInNewTab, useChange, useSandbox } from '../control'
import { useRemembered } from '../keep-place'
import { DESTINATIONS, OpenIn } from '../OpenIn'
import { Wide } from '../parts'
import { besideUrl } from '~workbench/protocol/beside'
import { CodesCard } from './CodesCard'
import { type Opening, SecondPersonaDialog } from './SecondPersonaDialog'

const view = z.object({ in: z.enum(DESTINATIONS).catch('current') })

/** What sets these users apart happens in the sign-in form, so it cannot be skipped. */
const needsForm = ({ mustChoosePassword, flags }: Persona): boolean =>
  Boolean(mustChoosePassword) || flags?.enabled === false

export function PersonasPage(): ReactNode {
  const { state, client, select } = useSandbox()
  const [{ in: destination }, update] = useUrlState(view)
  const [meeting, setMeeting] = useState<{ first: string; second: Persona }>()
  const [beside = [], setBeside] = useRemembered<string[]>(`beside ${state.id}`)
  const open = useChange((persona: Persona, opening: Opening) =>
    openInNewTab(async () => {
      const sandbox = opening === 'fresh' ? await control.createSandbox() : client
      const address = sandbox.url(needsForm(persona) ? { as: '', to: '/login' } : { as: persona.email })
      setMeeting(undefined)
      select(sandbox.id)
      if (opening !== 'beside') return address
      setBeside([...new Set([...beside, persona.email])])
      return besideUrl(address, persona.email)
    }),
  )
  const choose = (persona: Persona): unknown => {
    const first = state.place.as
    if (destination === 'fresh') return open.run(persona, 'fresh')
    if (beside.includes(persona.email)) return open.run(persona, 'beside')
    return first && first !== persona.email ? setMeeting({ first, second: persona }) : open.run(persona, 'current')
  }
  return (
    <Page
      title="Personas"
      description={
        <>
          Open the portal as any of them. To use the sign-in form instead, the password is{' '}
          <code>{PERSONA_PASSWORD}</code>
        </>
      }
      actions={<OpenIn value={destination} onChange={(value) => update({ in: value })} />}
    >
      {(state.pool.mfa ?? 'off') !== 'off' && <CodesCard />}
      <Card flush>
        <DataTable
          label="Personas"
          rows={PERSONAS}
          rowKey={({ email }) => email}
          empty={null}
          columns={[
            {
              heading: 'User',
              cell: ({ email, givenName, familyName }) => (
                <>
                  {email}
                  <br />
                  <Muted small>
                    {givenName} {familyName}
                  </Muted>
                </>
              ),
            },
            { heading: 'Description', cell: ({ description }) => <Wide>{description}</Wide> },
            {
              heading: 'Actions',
              kind: 'actions',
              cell: (persona) => (
                <Button
                  variant="quiet"
                  icon={LogIn}
                  aria-label={`${needsForm(persona) ? 'Sign in' : 'Open'} as ${persona.email}`}
                  onPress={() => choose(persona)}
                >
                  {needsForm(persona) ? 'Sign in' : 'Open'}
                </Button>
              ),
            },
          ]}
        />
      </Card>
      {meeting && (
        <SecondPersonaDialog
          first={meeting.first}
          second={meeting.second.email}
          onOpen={(opening) => open.run(meeting.second, opening)}
          onClose={() => setMeeting(undefined)}
        />
      )}
    </Page>
  )
}
