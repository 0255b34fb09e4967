import { Star } from 'lucide-react'
import { type MouseEvent, type ReactNode, useRef } from 'react'
import type { PressEvent } from 'react-aria-components'
import type { Fund } from '~contract/funds'
import { errorMessage } from '~portal/lib/errors'
import { Alert } from '~portal/ui/Alert'
import { Button, IconButton } from '~portal/ui/Button'
import { Row } from '~portal/ui/Layout'
import { nameOf } from '../fund'
import styles from '../Funds.module.css'
import type { Watchlist } from './use-watchlist'

interface WatchButtonProps {
  fund: Fund
  watchlist: Watchlist
  withText?: boolean
}

export function WatchButton({ fund, watchlist, withText }: WatchButtonProps): ReactNode {
  // The second click of a double click would undo the first, or meet the row that has taken its place.
  const isRepeat = useRef(false)
  const button = {
    icon: Star,
    className: styles.star,
    'aria-pressed': watchlist.has(fund),
    isDisabled: !watchlist.data,
    onClickCapture: ({ detail }: MouseEvent) => void (isRepeat.current = detail > 1),
    onPress: ({ pointerType }: PressEvent) => {
      if (pointerType === 'keyboard' || !isRepeat.current) watchlist.toggle(fund)
    },
  }
  return withText ? <Button {...button}>Watch</Button> : <IconButton {...button} label={`Watch ${nameOf(fund)}`} />
}

/** For a page whose stars depend on the watchlist, but whose own content does not. */
export function WatchlistFailure({ watchlist }: { watchlist: Watchlist }): ReactNode {
  if (!watchlist.error) return null
  return (
    <Alert tone="negative" title="Your watchlist could not be loaded">
      <Row gap={3}>
        {errorMessage(watchlist.error)}
        <Button onPress={() => void watchlist.mutate()} isPending={watchlist.isValidating}>
          Reload watchlist
        </Button>
      </Row>
    </Alert>
  )
}
