import type { ReactNode } from 'react'
import { notify } from '~portal/lib/notices'
import { Card } from '~portal/ui/Card'
import { RadioInput } from '~portal/ui/inputs/RadioInput'
import { SwitchInput } from '~portal/ui/inputs/Toggles'
import { Stack } from '~portal/ui/Layout'
import { MAX_GRACE_SECONDS, type PoolOptions } from '~workbench/protocol/settings'
import { describePool } from '~workbench/protocol/wording'
import { useChange, useSandbox } from '../control'

const MFA = [
  { value: 'off', label: 'Off' },
  { value: 'optional', label: 'Optional' },
  { value: 'required', label: 'Required' },
] as const
const DEFAULT_FACTORS = [
  { value: 'app', label: 'App set-up' },
  { value: 'email', label: 'E-mail' },
  { value: 'sms', label: 'Text message' },
] as const

export function PoolCard(): ReactNode {
  const { state, client } = useSandbox()
  const { mfa = 'off', defaultFactor = 'app', rememberDevices = false, rotateRefreshTokens = false } = state.pool
  const save = useChange(async (change: PoolOptions) => {
    const { pool } = await client.setPool({ ...state.pool, ...change })
    notify.success(describePool(pool) ?? 'The user pool has no protections on')
  })
  return (
    <Card title="User pool" description="Personas shows each user's code. Opening the portal as a persona skips it.">
      <Stack>
        <RadioInput
          label="Second factor"
          segmented
          options={MFA}
          value={mfa}
          onChange={(value) => void save.run({ mfa: value })}
        />
        {mfa === 'required' && (
          <RadioInput
            label="For a user who has none"
            segmented
            options={DEFAULT_FACTORS}
            value={defaultFactor}
            onChange={(value) => void save.run({ defaultFactor: value })}
          />
        )}
        {mfa !== 'off' && (
          <SwitchInput
            label="Phone numbers are unverified"
            value={Boolean(state.pool.unverifiedPhones)}
            onChange={(value) => void save.run({ unverifiedPhones: value })}
          />
        )}
        <SwitchInput
          label="Remember devices"
          value={rememberDevices}
          onChange={(value) => void save.run({ rememberDevices: value })}
        />
        <SwitchInput
          label="Rotate refresh tokens"
          value={rotateRefreshTokens}
          onChange={(value) => void save.run({ rotateRefreshTokens: value })}
        />
        {rotateRefreshTokens && (
          <SwitchInput
            label="Grace period"
            hint={`A replaced token works for another ${state.pool.refreshGraceSeconds || MAX_GRACE_SECONDS} seconds`}
            value={Boolean(state.pool.refreshGraceSeconds)}
            onChange={(isOn) => void save.run({ refreshGraceSeconds: isOn ? MAX_GRACE_SECONDS : 0 })}
          />
        )}
      </Stack>
    </Card>
  )
}
