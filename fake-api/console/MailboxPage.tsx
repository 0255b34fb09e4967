import { Mail as MailIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import * as z from 'zod'
import { matchesSearch } from '~shared/text'
import { formatInstant } from '~portal/lib/format'
import { pageParam, useUrlState } from '~portal/lib/use-url-state'
import { Card } from '~portal/ui/Card'
import { SearchInput } from '~portal/ui/inputs/SearchInput'
import { Muted, Toolbar } from '~portal/ui/Layout'
import { Page } from '~portal/ui/Page'
import { EmptyState, Loaded, Skeleton } from '~portal/ui/ViewState'
import type { Mail } from '~workbench/protocol/schemas'
import { useSandboxRead } from './control'
import { Paged } from './Paged'
import { Expandable, List } from './parts'
import styles from './parts.module.css'

const view = z.object({ search: z.string().catch(''), page: pageParam })

/** A full stop after a link is not part of it. */
const LINK = /(https?:\/\/\S*[^\s.,;)])/

/** A link into the portal goes by way of the workbench, which hides the page that it opens. */
function linkText(address: string): string {
  return (URL.canParse(address) && new URL(address).searchParams.get('to')) || address
}

function Letter({ text }: { text: string }): ReactNode {
  return (
    <p className={styles.letter}>
      {text.split(LINK).map((piece, index) =>
        index % 2 ? (
          <a key={index} href={piece} target="_blank" rel="noreferrer">
            {linkText(piece)}
          </a>
        ) : (
          piece
        ),
      )}
    </p>
  )
}

export function MailboxPage(): ReactNode {
  const query = useSandboxRead('listMail', { live: true })
  const [{ search, page }, update] = useUrlState(view)
  const matches = ({ to, subject, text }: Mail): boolean => !search || matchesSearch(search, to, subject, text)
  const empty = (
    <EmptyState icon={MailIcon} title={search ? 'No mail matches' : 'No mail yet'}>
      {search ? 'Try fewer words.' : 'Ask for a password reset in the portal, and the code arrives here.'}
    </EmptyState>
  )
  return (
    <Page title="Mailbox" description="Everything that this sandbox has sent. No mail leaves the workbench.">
      <Card flush>
        <Toolbar>
          <SearchInput
            label="Search"
            placeholder="Recipient, subject or text"
            value={search}
            onChange={(value) => update({ search: value })}
          />
        </Toolbar>
        <Loaded query={query} skeleton={<Skeleton inset />}>
          {(all) => (
            <Paged rows={all.filter(matches)} page={page} onPage={(value) => update({ page: value })}>
              {(mails) =>
                mails.length === 0 ? (
                  empty
                ) : (
                  <List>
                    {mails.map(({ id, to, subject, text, sentAt }, index) => (
                      <Expandable
                        key={id}
                        startsOpen={index === 0}
                        summary={
                          <>
                            <strong>{subject}</strong> <Muted>to {to}</Muted>
                          </>
                        }
                        aside={formatInstant(sentAt)}
                      >
                        <Letter text={text} />
                      </Expandable>
                    ))}
                  </List>
                )
              }
            </Paged>
          )}
        </Loaded>
      </Card>
    </Page>
  )
}
