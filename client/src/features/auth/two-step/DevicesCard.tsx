import { Laptop } from 'lucide-react'
import type { ReactNode } from 'react'
import { useRead } from '~portal/api/use-api'
import { useConfirmedSave } from '~portal/domain/editing/use-confirmed-save'
import { formatInstant } from '~portal/lib/format'
import { Badge } from '~portal/ui/Badge'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { EmptyState, Loaded } from '~portal/ui/ViewState'
import { Entry } from './Entry'
import { forgetDevice, POOL_SETTINGS, readDevices, type RememberedDevice } from './pool-settings'
import styles from './TwoStep.module.css'

export function DevicesCard({ keyInUse }: { keyInUse?: string }): ReactNode {
  const query = useRead(POOL_SETTINGS, readDevices, [])
  const forget = useConfirmedSave((device: RememberedDevice) => forgetDevice(device, device.key === keyInUse), {
    title: ({ name }) => `Forget ${name}?`,
    consequence: ({ key }) =>
      key === keyInUse
        ? 'Your next sign-in here will ask for a code.'
        : 'It is signed out within an hour, and its next sign-in will ask for a code.',
    confirmLabel: 'Forget',
    done: ({ name }) => `${name} is forgotten.`,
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
                  <Button aria-label={`Forget ${device.name}`} onPress={() => forget.ask(device)}>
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
      {forget.dialog}
    </Card>
  )
}
