import { type ReactNode, useRef, useState } from 'react'
import type { PortalConfig } from '~contract/config'
import type { Factor } from '~contract/second-factors'
import { callUserPoolAsUser } from '~portal/api/access-token'
import { useRead } from '~portal/api/use-api'
import { useSave } from '~portal/domain/editing/use-save'
import { Badge } from '~portal/ui/Badge'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { ConfirmDialog, Dialog } from '~portal/ui/Dialog'
import { Loaded } from '~portal/ui/ViewState'
import { AppSetUp } from './AppSetUp'
import { Entry } from './Entry'
import { METHODS } from './methods'
import { newAppSecret, type OwnFactors, POOL_SETTINGS, readFactors, switchFactor } from './pool-settings'
import { setUpFailureText } from './set-up-failure'
import styles from './TwoStep.module.css'
import { readVerification } from './verification'

const switched = (factor: Factor, isOn: boolean): string => `${METHODS[factor].label} is turned ${isOn ? 'on' : 'off'}.`

function AppDialog({ email, onClose }: { email: string; onClose: () => void }): ReactNode {
  // If switching it on fails, the next try must not verify a key that is verified already.
  const isVerified = useRef(false)
  const attempt = useSave(
    async (UserCode: string) => {
      if (!isVerified.current) readVerification(await callUserPoolAsUser('VerifySoftwareToken', { UserCode }))
      isVerified.current = true
      return switchFactor('app', true)
    },
    { done: switched('app', true), onSaved: onClose, onFailure: setUpFailureText },
  )
  return (
    <Dialog title="Set up an authenticator app" onClose={onClose} isBusy={attempt.isPending}>
      <AppSetUp email={email} getSecret={newAppSecret} attempt={attempt} submitLabel="Verify and turn on" />
    </Dialog>
  )
}

export function MethodsCard({
  email,
  required,
  methods,
}: { email: string } & NonNullable<PortalConfig['secondFactor']>): ReactNode {
  const query = useRead(POOL_SETTINGS, readFactors, [])
  const [isSettingUp, setSettingUp] = useState(false)
  const [turningOff, setTurningOff] = useState<Factor>()

  const change = useSave(switchFactor, { done: switched, onSaved: () => setTurningOff(undefined) })

  function entry(factor: Factor, { enabled, phone, mayUseEmail }: OwnFactors): ReactNode {
    const isOn = enabled.includes(factor)
    const { label, icon } = METHODS[factor]
    const detail = {
      app: 'An app on your phone shows the code, also without a connection.',
      sms: phone ? `We send the code to ${phone}.` : 'We have no phone number for you.',
      email: mayUseEmail
        ? `We send the code to ${email}.`
        : 'This needs a verified phone number, where we can send a code to reset your password. Contact support to add one.',
    }[factor]
    const button = (verb: string, onPress: () => unknown): ReactNode => (
      <Button aria-label={`${verb}: ${label}`} onPress={onPress} isDisabled={change.isPending}>
        {verb}
      </Button>
    )
    return (
      <Entry key={factor} icon={icon} title={label} detail={detail} badge={isOn && <Badge tone="positive">On</Badge>}>
        {factor === 'app' && button(isOn ? 'Replace' : 'Set up', () => setSettingUp(true))}
        {!isOn &&
          ((factor === 'email' && mayUseEmail) || (factor === 'sms' && phone)) &&
          button('Turn on', () => change.run(factor, true))}
        {isOn && !required && button('Turn off', () => setTurningOff(factor))}
      </Entry>
    )
  }

  return (
    <Card
      title="Two-step verification"
      description={`${required ? 'Signing in always takes a code as well as your password.' : 'With a method turned on, signing in takes a code as well as your password.'}${methods.length > 1 ? ' With several, you choose each time.' : ''}`}
    >
      <Loaded query={query}>
        {(own) => (
          <ul className={styles.list}>
            {[...new Set([...methods, ...own.enabled])].map((factor) => entry(factor, own))}
          </ul>
        )}
      </Loaded>
      {isSettingUp && <AppDialog email={email} onClose={() => setSettingUp(false)} />}
      {turningOff && (
        <ConfirmDialog
          title={`Turn off ${METHODS[turningOff].label.toLowerCase()}?`}
          confirmLabel="Turn off"
          onConfirm={() => change.run(turningOff, false)}
          isPending={change.isPending}
          onClose={() => setTurningOff(undefined)}
        >
          {query.data?.enabled.length === 1
            ? 'Your password alone will then be enough to sign in.'
            : 'Your other methods stay on.'}
        </ConfirmDialog>
      )}
    </Card>
  )
}
