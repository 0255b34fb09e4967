import { type ReactNode, useState } from 'react'
import { lastDayOfMonth } from '~shared/months'
import { useAccount } from '~portal/domain/accounts/account'
import { audienceIn, legalText } from '~portal/domain/content/legal-texts'
import { formatDate } from '~portal/lib/format'
import { joined } from '~portal/lib/labels'
import { PreviewContext, useRunningTitle } from '~portal/lib/print'
import { Alert } from '~portal/ui/Alert'
import { Masthead } from '~portal/ui/Masthead'
import { Prose } from '~portal/ui/Prose'
import styles from './BoardPack.module.css'
import { usePageNumbers } from './use-page-numbers'

export interface Chapter {
  id: string
  title: string
  body: ReactNode
}

/** A section that was chosen, and has nothing to show. */
export interface Omission {
  title: string
  reason: string
  isFailure?: boolean
}

interface PackProps {
  month: string | undefined
  chapters: Chapter[]
  omissions: Omission[]
}

function useDisclaimer(): Chapter {
  const { title, topics } = legalText('disclaimer', audienceIn(useAccount().country))
  const body = topics.map(({ heading, body }, index) => (
    <div key={index} className={styles.topic}>
      {heading && <h3>{heading}</h3>}
      <Prose html={body} />
    </div>
  ))
  return { id: 'pack-disclaimer', title: title || 'Disclaimer', body }
}

function Part({ id, title, body }: Chapter): ReactNode {
  return (
    <section id={id} className={styles.part} aria-labelledby={`${id}-title`}>
      <Masthead />
      <h2 id={`${id}-title`} className={styles.title}>
        {title}
      </h2>
      {body}
    </section>
  )
}

function Contents({
  chapters,
  omissions,
  pages,
}: Omit<PackProps, 'month'> & { pages: Record<string, number> }): ReactNode {
  return (
    <>
      <ol className={styles.contents}>
        {chapters.map(({ id, title }) => (
          <li key={id}>
            <a href={`#${id}`}>{title}</a> <span>{pages[id]}</span>
          </li>
        ))}
      </ol>
      {omissions.length > 0 && (
        <div className={styles.topic}>
          <h3>Not in this pack</h3>
          {omissions.map(({ title, reason }) => (
            <p key={title}>
              <strong>{title}.</strong> {reason}
            </p>
          ))}
        </div>
      )}
    </>
  )
}

/** The document: its cover, the contents, a chapter for each report, and the disclaimer. */
export function Pack({ month, chapters: reports, omissions }: PackProps): ReactNode {
  const { name } = useAccount()
  const [element, setElement] = useState<HTMLElement | null>(null)
  const pages = usePageNumbers(element)
  const chapters = [...reports, useDisclaimer()]
  const asOf = month && `As of ${formatDate(lastDayOfMonth(month))}`
  useRunningTitle(joined(['Board pack', name, asOf]))
  const failed = omissions.filter(({ isFailure }) => isFailure).map(({ title }) => title)
  return (
    <PreviewContext value>
      <article ref={setElement} className={styles.pack} aria-label="Board pack">
        <div className={styles.cover}>
          <Masthead />
          <div className={styles.coverText}>
            <p>Board pack</p>
            <p className={styles.account}>{name}</p>
            <p>{asOf}</p>
          </div>
          {failed.length > 0 && (
            <Alert tone="warning" title="This pack is incomplete">
              Missing: {failed.join(', ')}.
            </Alert>
          )}
        </div>
        <Part id="pack-contents" title="Contents" body={<Contents {...{ chapters, omissions, pages }} />} />
        {chapters.map((chapter) => (
          <Part key={chapter.id} {...chapter} />
        ))}
      </article>
    </PreviewContext>
  )
}
