import clsx from 'clsx'
import { CircleAlert, CircleCheck, Info, TriangleAlert, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { dismissNotice, type Notice, notices } from '~portal/lib/notices'
import { useStore } from '~portal/lib/store'
import { Button, IconButton } from './Button'
import styles from './Notices.module.css'

const ICONS = { info: Info, success: CircleCheck, warning: TriangleAlert, error: CircleAlert, undo: CircleCheck }

function NoticeBanner({ id, kind, text, subject, fading, onUndo }: Notice): ReactNode {
  const Icon = ICONS[kind]
  const undo = (): void => {
    dismissNotice(id)
    onUndo?.()
  }
  return (
    <div className={styles.notice} data-kind={kind} data-fading={fading} role={kind === 'error' ? 'alert' : undefined}>
      <Icon size={18} aria-hidden />
      <div className={styles.words}>
        <p>{text}</p>
        {subject && <p className={styles.subject}>{subject}</p>}
      </div>
      {onUndo ? (
        <Button variant="quiet" onPress={undo} isDisabled={fading}>
          Undo
        </Button>
      ) : (
        <IconButton label="Dismiss" icon={X} onPress={() => dismissNotice(id)} />
      )}
    </div>
  )
}

export function Notices(): ReactNode {
  return (
    // The attribute keeps React Aria from hiding the notices while a dialog is open.
    <section
      className={clsx(styles.notices, 'screen-only')}
      aria-label="Notices"
      aria-live="polite"
      data-react-aria-top-layer="true"
    >
      {useStore(notices).map((notice) => (
        <NoticeBanner key={notice.id} {...notice} />
      ))}
    </section>
  )
}
