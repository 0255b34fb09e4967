import {
  Activity,
  BookOpen,
  Boxes,
  CircleDot,
  Database,
  FlaskConical,
  Globe,
  Mail,
  PanelsTopLeft,
  Users,
  Zap,
} from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { NavLink, Route, Routes, useLocation, useNavigate, useSearchParams } from 'react-router-dom'
import { mutate } from 'swr'
import { didYouMean } from '~shared/similar-name'
import { errorMessage } from '~portal/lib/errors'
import { Alert } from '~portal/ui/Alert'
import { Page } from '~portal/ui/Page'
import sidebar from '~portal/ui/SidebarLink.module.css'
import { Skeleton } from '~portal/ui/ViewState'
import { ControlError, SandboxClient } from '~workbench/protocol/client'
import { CONSOLE_ASSETS, CONSOLE_PATHS } from '~workbench/protocol/console-paths'
import { ApiPage } from './api/ApiPage'
import styles from './Console.module.css'
import { control, SandboxContext, SANDBOXES_KEY, useControl } from './control'
import { DataPage } from './data/DataPage'
import { FaultsPage } from './faults/FaultsPage'
import { JournalPage } from './journal/JournalPage'
import { useLastAddress, useLastScroll } from './keep-place'
import { MailboxPage } from './MailboxPage'
import { PageStatesPage } from './page-states/PageStatesPage'
import { PersonasPage } from './personas/PersonasPage'
import { RecordPage } from './recorder/RecordPage'
import { SandboxBar } from './SandboxBar'
import { GonePage } from './sandboxes/GonePage'
import { SandboxesPage } from './sandboxes/SandboxesPage'
import { ScenariosPage } from './scenarios/ScenariosPage'
import { TokenPage } from './TokenPage'
import { TrafficPage } from './traffic/TrafficPage'

const VIEWS = [
  { path: CONSOLE_PATHS.scenarios, label: 'Scenarios', icon: FlaskConical, View: ScenariosPage },
  { path: CONSOLE_PATHS.pageStates, label: 'Page states', icon: PanelsTopLeft, View: PageStatesPage },
  { path: CONSOLE_PATHS.personas, label: 'Personas', icon: Users, View: PersonasPage },
  { path: CONSOLE_PATHS.data, label: 'Data', icon: Database, View: DataPage },
  { path: CONSOLE_PATHS.faults, label: 'Faults and time', icon: Zap, View: FaultsPage },
  { path: CONSOLE_PATHS.record, label: 'Record', icon: CircleDot, View: RecordPage },
  { path: CONSOLE_PATHS.journal, label: 'Journal', icon: Activity, View: JournalPage },
  { path: CONSOLE_PATHS.traffic, label: 'Real traffic', icon: Globe, View: TrafficPage },
  { path: CONSOLE_PATHS.mailbox, label: 'Mailbox', icon: Mail, View: MailboxPage },
  { path: CONSOLE_PATHS.sandboxes, label: 'Sandboxes', icon: Boxes, View: SandboxesPage },
  { path: CONSOLE_PATHS.api, label: 'API reference', icon: BookOpen, View: ApiPage },
]

function Sidebar({ sandboxId }: { sandboxId: string | undefined }): ReactNode {
  const lastAddress = useLastAddress()
  return (
    <aside className={styles.sidebar} aria-label="Sidebar">
      <div className={styles.sidebarContent}>
        <p className={styles.brand}>
          <img src={`${CONSOLE_ASSETS}/favicon.svg`} alt="" width={28} height={28} />
          Workbench
        </p>
        <nav aria-label="Main" className={styles.navigation}>
          {VIEWS.map(({ path, label, icon: Icon }) => (
            <NavLink key={path} to={lastAddress(path, sandboxId)} className={sidebar.link}>
              <Icon size={17} aria-hidden />
              {label}
            </NavLink>
          ))}
        </nav>
      </div>
    </aside>
  )
}

function UnknownPage(): ReactNode {
  const { pathname } = useLocation()
  const advice = didYouMean(pathname, Object.values(CONSOLE_PATHS))
  return (
    <Page title="There is no such page">
      <p>
        The console has nothing at <code>{pathname}</code>. {advice ?? 'Choose a page from the menu.'}
      </p>
    </Page>
  )
}

export function Console(): ReactNode {
  const [params] = useSearchParams()
  const navigate = useNavigate()
  const { data: sandboxes = [], error } = useControl('listSandboxes', { live: true })
  const home = sandboxes.find(({ isHome }) => isHome)
  // Without a sandbox in its address, the console stays with the home that it first met.
  const [firstHomeId, setFirstHomeId] = useState<string>()
  if (home && !firstHomeId) setFirstHomeId(home.id)
  const named = params.get('sandbox') || undefined
  const wanted = named ?? firstHomeId
  const state = sandboxes.find(({ id }) => id === wanted)
  useLastScroll()

  // The list comes first, or a new sandbox would seem to be gone. The user may be on another page by then.
  const select = (id: string): void =>
    void mutate(SANDBOXES_KEY).then(() => {
      const search = new URLSearchParams(location.search)
      search.set('sandbox', id)
      return navigate(`${location.pathname}?${search}`, { replace: true })
    })
  const needsToken = error instanceof ControlError && error.status === 401
  const failure = Boolean(error) && <Alert tone="negative">{errorMessage(error)} The console keeps trying.</Alert>

  return (
    <div className={styles.console}>
      <Sidebar sandboxId={named} />
      {state && !needsToken ? (
        <SandboxContext value={{ state, client: new SandboxClient(control, state), select }}>
          <div>
            <SandboxBar sandboxes={sandboxes} />
            <main className={styles.main}>
              {failure}
              {/* Another sandbox gets new pages, so that no open dialog or half-filled form changes its target. */}
              <Routes key={state.id}>
                {VIEWS.map(({ path, label, View }) => (
                  <Route
                    key={path}
                    path={path}
                    element={
                      <>
                        <title>{`${label} | Workbench`}</title>
                        <View />
                      </>
                    }
                  />
                ))}
                <Route path="*" element={<UnknownPage />} />
              </Routes>
            </main>
          </div>
        </SandboxContext>
      ) : (
        <main className={styles.main}>
          {needsToken ? (
            <TokenPage />
          ) : home && wanted ? (
            <GonePage id={wanted} home={home} select={select} />
          ) : (
            <Page title="Workbench">{failure || <Skeleton height={320} />}</Page>
          )}
        </main>
      )}
    </div>
  )
}
