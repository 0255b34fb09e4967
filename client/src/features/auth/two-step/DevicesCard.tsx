import { Laptop } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useRead } from '~portal/api/use-api'
import { useSave } from '~portal/domain/editing/use-save'
import { formatInstant } from '~portal/lib/format'
import { Badge } from '~portal/ui/Badge'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { ConfirmDialog } from '~portal/ui/Dialog'
import { EmptyState, Loaded } from '~portal/ui/ViewState'
import { Entry } from './Entry'
import { forgetDevice, POOL_SETTINGS, readDevices, type RememberedDevice } from './pool-settings'
import styles from './TwoStep.module.css'

export function DevicesCard({ keyInUse }: { keyInUse?: string }): ReactNode {
  const query = useRead(POOL_SETTINGS, readDevices, [])
  const [chosen, setChosen] = useState<RememberedDevice>()
  const forget = useSave((device: RememberedDevice) => forgetDevice(device, device.key === keyInUse), {
    done: ({ name }) => `${name} is forgotten.`,
    onSaved: () => setChosen(undefined),
  })
  if (query.data === null) return null
  return (
    <Card title="Remembered devices" description="On these, you sign in without a code.">
      <Loaded query={query}>
        {(devices) =>
          devices?.length ? (
            <ul className={styles.list}>
              {devices.map((device) => (
                <Entry
                  key={device.key}
                  icon={Laptop}
                  title={device.name}
                  badge={device.key === keyInUse && <Badge>This device</Badge>}
                  detail={`Last sign-in: ${formatInstant(device.lastUsedAt)}`}
                >
                  <Button aria-label={`Forget ${device.name}`} onPress={() => setChosen(device)}>
                    Forget
                  </Button>
                </Entry>
              ))}
            </ul>
          ) : (
            <EmptyState icon={Laptop} title="No device is remembered">
              After you enter a code at sign-in, you can have that device remembered.
            </EmptyState>
          )
        }
      </Loaded>
      {chosen && (
        <ConfirmDialog
          title={`Forget ${chosen.name}?`}
          confirmLabel="Forget"
          onConfirm={() => forget.run(chosen)}
          isPending={forget.isPending}
          onClose={() => setChosen(undefined)}
        >
          {chosen.key === keyInUse
            ? 'Your next sign-in here will ask for a code.'
            : 'It is signed out within an hour, and its next sign-in will ask for a code.'}
        </ConfirmDialog>
      )}
    </Card>
  )
}
