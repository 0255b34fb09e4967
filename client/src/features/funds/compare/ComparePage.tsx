import { Columns3, Link2, ListPlus } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { notify } from '~portal/lib/notices'
import { useAction } from '~portal/lib/use-action'
import { Alert } from '~portal/ui/Alert'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { paletteColour } from '~portal/ui/charts/series'
import { Dialog } from '~portal/ui/Dialog'
import { Muted, Row } from '~portal/ui/Layout'
import { Page } from '~portal/ui/Page'
import { EmptyState, Skeleton } from '~portal/ui/ViewState'
import { isTooYoung, nameOf, TOO_YOUNG } from '../fund'
import { FundPicker } from '../FundPicker'
import { useFundDetails } from '../use-fund-details'
import styles from './Compare.module.css'
import { ComparedFacts } from './ComparedFacts'
import { ComparedFund, type Slot } from './ComparedFund'
import { ComparedPerformance } from './ComparedPerformance'
import { MAX_COMPARED, useComparisonSelection } from './selection'
import { useWayBack } from './use-way-back'

function useSlots(isins: string[]): Slot[] {
  const queries = [
    useFundDetails(isins[0]),
    useFundDetails(isins[1]),
    useFundDetails(isins[2]),
    useFundDetails(isins[3]),
  ]
  return queries.flatMap((query, index) =>
    isins[index] ? { isin: isins[index], colour: paletteColour(index), query } : [],
  )
}

function Comparison({ slots }: { slots: Slot[] }): ReactNode {
  // The common period depends on every fund, so no figure is shown until all have answered.
  if (slots.some(({ query }) => !query.data && !query.error)) return <Skeleton height={480} />
  const funds = slots.flatMap(({ query, colour }) => (query.data && !query.error ? { ...query.data, colour } : []))
  const withRecord = funds.filter((fund) => !isTooYoung(fund))
  return (
    <>
      {funds.filter(isTooYoung).map((fund) => (
        <Alert key={fund.isin} title={nameOf(fund)}>
          {TOO_YOUNG}
        </Alert>
      ))}
      {withRecord.length > 0 && <ComparedPerformance funds={withRecord} />}
      {funds.length > 0 && <ComparedFacts funds={funds} />}
    </>
  )
}

export default function ComparePage(): ReactNode {
  const { isins, wasCut, choose } = useComparisonSelection()
  const slots = useSlots(isins)
  const [isChoosing, setChoosing] = useState(false)
  const copyLink = useAction(
    async () => {
      await navigator.clipboard.writeText(window.location.href)
      notify.success('The link to this comparison is copied')
    },
    () => notify.error('The link could not be copied. Copy it from the address bar instead.'),
  )
  const actions = (
    <>
      {isins.length > 0 && (
        <Button icon={Link2} onPress={() => copyLink.run()}>
          Copy link
        </Button>
      )}
      <Button variant="primary" icon={ListPlus} onPress={() => setChoosing(true)}>
        Choose funds
      </Button>
    </>
  )
  return (
    <Page
      title="Compare funds"
      description={`Up to ${MAX_COMPARED} funds, over the months that they have in common.`}
      back={{ to: useWayBack(isins), label: 'Funds' }}
      actions={actions}
    >
      {wasCut && (
        <Alert tone="warning">
          This link names more than {MAX_COMPARED} funds. The first {MAX_COMPARED} are compared.
        </Alert>
      )}
      {slots.length === 0 ? (
        <Card>
          <EmptyState icon={Columns3} title="There is nothing to compare yet">
            Press Choose funds, or tick Compare in one of the fund lists.
          </EmptyState>
        </Card>
      ) : (
        <>
          <ul className={styles.funds} aria-label="Compared funds">
            {slots.map((slot) => (
              <ComparedFund key={slot.isin} {...slot} onRemove={() => choose(slot.isin, false)} />
            ))}
          </ul>
          <Comparison slots={slots} />
        </>
      )}
      {isChoosing && (
        <Dialog title="Choose funds" onClose={() => setChoosing(false)}>
          <FundPicker chosen={isins} limit={MAX_COMPARED} onChange={({ isin }, isChosen) => choose(isin, isChosen)} />
          <Row justify="space-between">
            <span role="status">
              <Muted>
                {isins.length} of {MAX_COMPARED} selected
              </Muted>
            </span>
            <Button variant="primary" onPress={() => setChoosing(false)}>
              Done
            </Button>
          </Row>
        </Dialog>
      )}
    </Page>
  )
}
