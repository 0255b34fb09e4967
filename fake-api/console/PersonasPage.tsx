import { LogIn } from 'lucide-react'
import type { ReactNode } from 'react'
import * as z from 'zod'
import { useUrlState } from '../../client/src/lib/use-url-state'
import { Button } from '../../client/src/ui/Button'
import { Card } from '../../client/src/ui/Card'
import { Muted } from '../../client/src/ui/Layout'
import { Page } from '../../client/src/ui/Page'
import { DataTable } from '../../client/src/ui/table/DataTable'
import { type Persona, PERSONA_PASSWORD, PERSONAS } from '../../seeds/personas'
import { control, openInNewTab, useChange, useSandbox } from './control'
import { DESTINATIONS, OpenIn } from './OpenIn'
import { Wide } from './parts'

const view = z.object({ in: z.enum(DESTINATIONS).catch('current') })

/** What sets these users apart happens in the sign-in form, so it cannot be skipped. */
const needsForm = ({ mustChoosePassword, flags }: Persona): boolean =>
  Boolean(mustChoosePassword) || flags?.enabled === false

export function PersonasPage(): ReactNode {
  const { client, select } = useSandbox()
  const [{ in: destination }, update] = useUrlState(view)
  const open = useChange((persona: Persona) =>
    openInNewTab(async () => {
      const sandbox = destination === 'fresh' ? await control.createSandbox() : client
      select(sandbox.id)
      return sandbox.url(needsForm(persona) ? { as: '', to: '/login' } : { as: persona.email })
    }),
  )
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
                  onPress={() => open.run(persona)}
                >
                  {needsForm(persona) ? 'Sign in' : 'Open'}
                </Button>
              ),
            },
          ]}
        />
      </Card>
    </Page>
  )
}
