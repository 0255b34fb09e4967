import clsx from 'clsx'
import { Search, X } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import {
  Autocomplete,
  Dialog,
  Header,
  Input,
  Menu,
  MenuItem,
  MenuSection,
  Modal,
  ModalOverlay,
  SearchField,
} from 'react-aria-components'
import { useNavigate } from 'react-router-dom'
import { MAX_SEARCH_LENGTH } from '~contract/common'
import { describeLeftOut } from '~shared/reading/left-out'
import { matchesSearch } from '~shared/text'
import type { CurrentAccount } from '~portal/domain/accounts/account'
import { useDownload } from '~portal/domain/documents/use-download'
import { useViewer } from '~portal/domain/users/viewer'
import { errorMessage } from '~portal/lib/errors'
import { countOf } from '~portal/lib/format'
import { Button, IconButton } from '~portal/ui/Button'
import dialog from '~portal/ui/Dialog.module.css'
import popover from '~portal/ui/Popover.module.css'
import { Spinner } from '~portal/ui/Spinner'
import styles from './Search.module.css'
import type { Hit, Source } from './source'
import { useDirectoryHits } from './use-directory-hits'
import { useDocumentHits } from './use-document-hits'
import { useFundHits } from './use-fund-hits'
import { usePieceHits } from './use-piece-hits'

function Section({ title, hits = [], onOpen }: Source & { onOpen: (hit: Hit) => void }): ReactNode {
  return (
    <MenuSection id={title}>
      <Header className={styles.heading}>{title}</Header>
      {hits.map((hit) => (
        <MenuItem
          key={hit.key}
          id={`${title} ${hit.key}`}
          textValue={hit.title}
          className={clsx(popover.item, styles.hit)}
          onAction={() => onOpen(hit)}
        >
          <hit.icon size={16} aria-hidden />
          <span>
            {hit.title} {hit.detail && <small>{hit.detail}</small>}
          </span>
        </MenuItem>
      ))}
    </MenuSection>
  )
}

function Trouble({ title, error, retry, unreadable }: Source): ReactNode {
  if (!error) return unreadable ? <p className={styles.note}>{`${title}: ${describeLeftOut(unreadable)}`}</p> : null
  return (
    <div role="alert" className={clsx(styles.note, styles.failed)}>
      <p>
        {title} could not be searched. {errorMessage(error)}
      </p>
      <Button variant="quiet" onPress={() => void retry?.()}>
        Try again
      </Button>
    </div>
  )
}

interface SearchDialogProps {
  pages: Hit[]
  account?: CurrentAccount
  onClose: () => void
}

export function SearchDialog({ pages, account, onClose }: SearchDialogProps): ReactNode {
  const navigate = useNavigate()
  const { isStaff } = useViewer()
  const [typed, setTyped] = useState('')
  const search = typed.trim()
  const sources: Source[] = [
    { title: 'Pages', hits: pages.filter(({ title }) => matchesSearch(search, title)) },
    ...useDirectoryHits(search),
    ...useDocumentHits(search, account),
    ...useFundHits(search, account),
    ...usePieceHits('INSIGHTS', search, account),
    ...usePieceHits('VIDEO_CARD', search, account),
    ...usePieceHits('EVENTS', search, account),
  ]
  const answered = sources.filter(({ hits }) => hits?.length)
  const hits = answered.flatMap((source) => source.hits ?? [])
  const isSearching = sources.some(({ hits, error }) => !hits && !error)
  const download = useDownload((getLink: () => Promise<{ url: string }>) => getLink())

  function open({ open }: Hit): void {
    if (typeof open !== 'string') return void download.run(open).then((isDone) => isDone && onClose())
    onClose()
    void navigate(open)
  }

  function status(): string {
    if (download.isPending) return 'Downloading'
    if (isSearching) return 'Searching'
    if (hits.length > 0) return countOf(hits.length, 'result')
    return sources.some(({ error }) => error) ? 'Nothing matches in what could be searched' : 'Nothing matches'
  }

  const scope = account ? `In ${account.name}` : !isStaff && 'Open an account to search its documents and funds'
  return (
    <ModalOverlay isOpen isDismissable onOpenChange={onClose} className={clsx(dialog.overlay, styles.overlay)}>
      <Modal className={clsx(dialog.modal, styles.modal)}>
        <Dialog aria-label="Search the portal" className={styles.dialog}>
          <Autocomplete inputValue={typed} onInputChange={setTyped}>
            <div className={styles.box}>
              <Search size={18} aria-hidden />
              {/* eslint-disable-next-line jsx-a11y/no-autofocus -- The user has just opened this in order to search. */}
              <SearchField aria-label="Search for" maxLength={MAX_SEARCH_LENGTH} autoFocus>
                <Input
                  placeholder={isStaff && !account ? 'Page, account or document' : 'Page, document, fund or ISIN'}
                />
              </SearchField>
              <IconButton label="Close" icon={X} onPress={onClose} />
            </div>
            {/* A slow source may still put a hit on top. The list then starts again, so that Enter opens the first. */}
            {/* eslint-disable-next-line jsx-a11y/no-autofocus -- The focus is virtual: the caret stays in the box. */}
            <Menu key={hits[0]?.key} autoFocus="first" aria-label="Results" className={styles.results}>
              {answered.map((source) => (
                <Section key={source.title} {...source} onOpen={open} />
              ))}
            </Menu>
          </Autocomplete>
          {sources.map((source) => (
            <Trouble key={source.title} {...source} />
          ))}
          <div className={styles.note}>
            <p role="status">
              {(isSearching || download.isPending) && <Spinner size={16} />}
              {status()}
            </p>
            {scope}
          </div>
        </Dialog>
      </Modal>
    </ModalOverlay>
  )
}
