import type { ReactNode } from 'react'
import { encode } from 'uqr'
import { useReadOnce } from '~portal/api/use-api'
import { getConfig } from '~portal/lib/config'
import type { Action } from '~portal/lib/use-action'
import { Failure } from '~portal/ui/Alert'
import { Loaded } from '~portal/ui/ViewState'
import { CodeForm } from './CodeForm'
import styles from './TwoStep.module.css'

/** The address that authenticator apps read. A colon would end the issuer's name. */
function keyAddress(email: string, secret: string): string {
  const issuer = encodeURIComponent(getConfig().productName.replaceAll(':', ''))
  return `otpauth://totp/${issuer}:${encodeURIComponent(email)}?secret=${encodeURIComponent(secret)}&issuer=${issuer}`
}

function QrCode({ text }: { text: string }): ReactNode {
  const { data, size } = encode(text, { border: 4 })
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
  return (
    <svg
      role="img"
      aria-label="QR code for your authenticator app"
      viewBox={`0 0 ${size} ${size}`}
      className={styles.qr}
    >
      <rect width={size} height={size} fill="white" />
      <path d={squares.join('')} fill="black" />
    </svg>
  )
}

interface AppSetUpProps {
  email: string
  /** Each call makes a new key. */
  getSecret: () => Promise<string>
  attempt: Action<[code: string]>
  submitLabel: string
}

export function AppSetUp({ email, getSecret, attempt, submitLabel }: AppSetUpProps): ReactNode {
  const query = useReadOnce(getSecret, [])
  return (
    <Loaded query={query}>
      {(secret) => (
        <ol className={styles.steps}>
          <li>
            <p>Scan this with an authenticator app on your phone.</p>
            <div className={styles.key}>
              <QrCode text={keyAddress(email, secret)} />
              <p>
                Or type this key into the app: <code translate="no">{secret.replace(/.{4}(?!$)/g, '$& ')}</code>
                <a href={keyAddress(email, secret)}>Open an app on this device</a>
              </p>
            </div>
          </li>
          <li>
            <p>Type the code that the app shows.</p>
            <Failure of={attempt} />
            <CodeForm submitLabel={submitLabel} isPending={attempt.isPending} onSubmit={attempt.run} />
          </li>
        </ol>
      )}
    </Loaded>
  )
}
