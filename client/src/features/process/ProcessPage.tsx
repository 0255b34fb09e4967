import { Pencil, Plus, Route, Upload } from 'lucide-react'
import type { ReactNode } from 'react'
import { useAccount } from '~portal/domain/accounts/account'
import { useManagesProcess } from '~portal/domain/accounts/use-manages-process'
import { useKeptState } from '~portal/lib/kept-input'
import { links } from '~portal/lib/links'
import { Button, ButtonLink } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { lazyPart } from '~portal/ui/lazy'
import { Page } from '~portal/ui/Page'
import { EmptyState, Loaded, Skeleton } from '~portal/ui/ViewState'
import { Overview } from './overview/Overview'
import { Requests } from './requests/Requests'
import { SummaryButton } from './staff/SummaryButton'
import { useProcess } from './use-process'

const ProcessForm = lazyPart(() => import('./staff/ProcessForm'), <Skeleton height={640} />)

export default function ProcessPage(): ReactNode {
  const { id, name } = useAccount()
  const managesProcess = useManagesProcess()
  const query = useProcess()
  const [isEditing, setEditing] = useKeptState('process form', false)

  /** The form replaces the whole page, so it is entered and left as a page is: from the top. */
  function showForm(isShown: boolean): void {
    setEditing(isShown)
    document.querySelector('main')?.focus()
    window.scrollTo(0, 0)
  }
  const edit = (): void => showForm(true)

  if (isEditing && query.data !== undefined) {
    return (
      <Page narrow title={query.data ? 'Edit the process' : 'Create a process'} description={name}>
        <ProcessForm process={query.data} onClose={() => showForm(false)} />
      </Page>
    )
  }
  const staffActions = query.data && (
    <>
      <SummaryButton />
      <Button icon={Pencil} onPress={edit}>
        Edit process
      </Button>
    </>
  )
  return (
    <Page
      title="Ongoing process"
      description="Which documents are still needed, and where we stand."
      actions={
        managesProcess ? (
          staffActions
        ) : (
          <ButtonLink icon={Upload} to={links.sendDocument(id)}>
            Send a document
          </ButtonLink>
        )
      }
    >
      <Requests />
      <Loaded query={query} skeleton={<Skeleton height={400} />}>
        {(process) =>
          process ? (
            <Overview process={process} />
          ) : (
            <Card>
              <EmptyState
                icon={Route}
                title="No process is under way"
                action={
                  managesProcess && (
                    <Button variant="primary" icon={Plus} onPress={edit}>
                      Create a process
                    </Button>
                  )
                }
              >
                {managesProcess
                  ? 'Give the client a goal, a timeline and a deal captain.'
                  : 'When an onboarding or a transition starts, you can follow it here.'}
              </EmptyState>
            </Card>
          )
        }
      </Loaded>
    </Page>
  )
}
