import { type ReactNode, useEffect } from 'react'
import { useLocation } from 'react-router-dom'
import { legalText, type LegalTextName } from '~portal/domain/content/legal-texts'
import { Card } from '~portal/ui/Card'
import { Page } from '~portal/ui/Page'
import { Prose } from '~portal/ui/Prose'
import styles from './Article.module.css'

interface ArticleProps {
  name: LegalTextName
  /** Unless the operator's text has its own. */
  title: string
  /** Only above the built-in text. */
  lead?: string
  /** Stands in for `{audience}`. */
  audience?: string
  children?: ReactNode
}

export function Topic({ title, id, children }: { title?: string; id?: string; children: ReactNode }): ReactNode {
  return (
    <div id={id} className={styles.topic}>
      {title && <h2>{title}</h2>}
      <div>{children}</div>
    </div>
  )
}

/** The browser looks for an address's heading before the text has come. */
function useScrollToAnchor(): void {
  const location = useLocation()
  useEffect(() => {
    const anchors = [...document.querySelectorAll('main [id]')]
    anchors.find(({ id }) => `#${encodeURI(id)}` === location.hash)?.scrollIntoView()
  }, [location])
}

/** The operator's text, or else the built-in one, followed by what the page itself adds. */
export function Article({ name, title, lead, audience, children }: ArticleProps): ReactNode {
  useScrollToAnchor()
  const text = legalText(name, audience)
  return (
    <Page title={text.title || title} description={text.isOwn ? undefined : lead} narrow>
      <Card flush>
        {text.topics.map(({ heading, anchor, body }, index) => (
          <Topic key={index} id={anchor} title={heading}>
            <Prose html={body} />
          </Topic>
        ))}
        {children}
      </Card>
    </Page>
  )
}
