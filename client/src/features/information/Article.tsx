import type { ReactNode } from 'react'
import { operatorContent, plainText } from '../../lib/operator-content'
import { Card } from '../../ui/Card'
import { Page } from '../../ui/Page'
import { Prose } from '../../ui/Prose'
import styles from './Article.module.css'
import { BUILT_IN_TEXTS } from './built-in-texts'

interface ArticleProps {
  name: keyof typeof BUILT_IN_TEXTS
  /** Unless the operator's text has its own. */
  title: string
  lead?: string
  /** Stands in for `{audience}`. */
  audience?: string
  children?: ReactNode
}

export function Topic({ title, children }: { title?: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.topic}>
      {title && <h2>{title}</h2>}
      <div>{children}</div>
    </div>
  )
}

/** The operator's text, or else the built-in one, followed by what the page itself adds. */
export function Article({ name, title, lead, audience = 'professional investors', children }: ArticleProps): ReactNode {
  const text = operatorContent().texts[name] ?? BUILT_IN_TEXTS[name]
  const filled = (html: string): string => html.replaceAll('{audience}', audience)
  return (
    <Page title={text.title ? plainText(filled(text.title)) : title} description={lead} narrow>
      <Card flush>
        {text.topics.map(({ heading, body }, index) => (
          <Topic key={index} title={heading && plainText(filled(heading))}>
            <Prose html={filled(body)} />
          </Topic>
        ))}
        {children}
      </Card>
    </Page>
  )
}
