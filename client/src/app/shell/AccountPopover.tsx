import clsx from 'clsx'
import { Check } from 'lucide-react'
import { type ReactNode, type RefObject, useState } from 'react'
import { Autocomplete, Dialog, Input, Menu, MenuItem, Popover, SearchField } from 'react-aria-components'
import { Link, useLocation, useNavigate } from 'react-router-dom'
import { MAX_SEARCH_LENGTH } from '~contract/common'
import { matchesSearch } from '~shared/text'
import { useViewer } from '~portal/domain/users/viewer'
import { joined } from '~portal/lib/labels'
import { links } from '~portal/lib/links'
import popover from '~portal/ui/Popover.module.css'
import styles from './Header.module.css'
import { samePageOf } from './same-page'

/** The others are found by typing, or in the full list. */
const MOST_LISTED = 50

interface AccountPopoverProps {
  trigger: RefObject<HTMLElement | null>
  currentId?: string
  onClose: () => void
}

export default function AccountPopover({ trigger, currentId, onClose }: AccountPopoverProps): ReactNode {
  const navigate = useNavigate()
  const location = useLocation()
  const [search, setSearch] = useState('')
  const accounts = useViewer().selectableAccounts.filter(({ name, mandateCode }) =>
    matchesSearch(search, name, mandateCode),
  )
  const open = (id: string): void => {
    onClose()
    void navigate(samePageOf(id, location), { state: { isSwitch: true } })
  }
  return (
    <Popover
      isOpen
      onOpenChange={onClose}
      triggerRef={trigger}
      placement="bottom start"
      className={clsx(popover.popover, styles.accounts)}
    >
      <Dialog aria-label="Switch account">
        <Autocomplete inputValue={search} onInputChange={setSearch}>
          {/* eslint-disable-next-line jsx-a11y/no-autofocus -- The user has just opened this in order to search. */}
          <SearchField aria-label="Search by name or mandate code" maxLength={MAX_SEARCH_LENGTH} autoFocus>
            <Input placeholder="Search by name or mandate code" className={styles.search} />
          </SearchField>
          <Menu
            aria-label="Accounts"
            className={popover.list}
            renderEmptyState={() => <p className={popover.none}>No account matches</p>}
          >
            {accounts.slice(0, MOST_LISTED).map(({ id, name, mandateCode, region }) => (
              <MenuItem key={id} id={id} textValue={name} className={popover.item} onAction={() => open(id)}>
                <span className={styles.twoLines}>
                  <strong>{name}</strong> <small>{joined([mandateCode, region])}</small>
                </span>
                {id === currentId && <Check size={16} role="img" aria-label="Current" />}
              </MenuItem>
            ))}
          </Menu>
        </Autocomplete>
        <Link to={links.selectClient} className={styles.allAccounts} onClick={onClose}>
          Show the full list
        </Link>
      </Dialog>
    </Popover>
  )
}
