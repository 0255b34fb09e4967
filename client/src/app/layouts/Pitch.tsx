import { ChartNoAxesCombined, FileCheck, ShieldCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import { splitHeading } from '~portal/lib/heading-split'
import { operatorContent, plainText } from '~portal/lib/operator-content'
import { Prose } from '~portal/ui/Prose'
import styles from './LoginLayout.module.css'

const HEADLINE = 'Your mandate in full, whenever you need it'

const OFFER = [
  {
    icon: ChartNoAxesCombined,
    title: 'Portfolio and funds',
    text: 'Performance, positions and risk, with their dates.',
  },
  { icon: FileCheck, title: 'Reports and requests', text: 'Your statements, and what is asked of you.' },
  { icon: ShieldCheck, title: 'File exchange', text: 'Send documents here, with a malware scan of each.' },
]

function Headline({ text }: { text: string }): ReactNode {
  return (
    <p className={styles.headline}>
      {splitHeading(text).map((line) => (
        <span key={line}>{line} </span>
      ))}
    </p>
  )
}

/** The words beside the sign-in form. The operator's own may be a notice, so they show on a phone too. */
export function Pitch(): ReactNode {
  const own = operatorContent().texts['sign-in']
  if (own)
    return (
      <div className={styles.ownWords}>
        {own.title && <Headline text={plainText(own.title)} />}
        {own.topics.map(({ heading, body }, index) => (
          <div key={index}>
            {heading && <h2>{plainText(heading)}</h2>}
            <Prose html={body} />
          </div>
        ))}
      </div>
    )
  return (
    <div className={styles.pitch}>
      <Headline text={HEADLINE} />
      <ul className={styles.offer}>
        {OFFER.map(({ icon: Icon, title, text }) => (
          <li key={title}>
            <Icon size={18} aria-hidden />
            <p>
              <strong>{title}</strong> {text}
            </p>
          </li>
        ))}
      </ul>
    </div>
  )
}
