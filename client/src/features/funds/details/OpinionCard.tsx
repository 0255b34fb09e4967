import type { ReactNode } from 'react'
import { type FundDetails, MAX_SCORE } from '~contract/funds'
import { formatDate } from '~portal/lib/format'
import { Card } from '~portal/ui/Card'
import { BarList } from '~portal/ui/charts/BarList'
import { Stack } from '~portal/ui/Layout'
import { EmptyState } from '~portal/ui/ViewState'
import styles from '../Funds.module.css'
import { formatScore, Score } from '../Score'

function Points({ title, points }: { title: string; points: string[] }): ReactNode {
  if (points.length === 0) return null
  return (
    <Stack gap={1}>
      <h3>{title}</h3>
      <ul className={styles.points} aria-label={title}>
        {points.map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
    </Stack>
  )
}

export function OpinionCard({ opinion, opinionDate, score, subscores, strengths, weaknesses }: FundDetails): ReactNode {
  if (!opinion && score === null && subscores.length + strengths.length + weaknesses.length === 0) {
    return (
      <Card title="Our opinion">
        <EmptyState title="We have not reviewed this fund yet">
          Your relationship manager can tell you more about it.
        </EmptyState>
      </Card>
    )
  }
  return (
    <Card
      title="Our opinion"
      description={opinionDate && `Reviewed on ${formatDate(opinionDate)}`}
      actions={
        <strong>
          <Score value={score} />
        </strong>
      }
    >
      <Stack>
        <p>{opinion}</p>
        <div>
          <BarList
            label={`Subscores out of ${MAX_SCORE}`}
            items={subscores.map(({ name, score }) => ({ label: name, value: score }))}
            format={formatScore}
            max={MAX_SCORE}
          />
        </div>
        <Points title="Strengths" points={strengths} />
        <Points title="Weaknesses" points={weaknesses} />
      </Stack>
    </Card>
  )
}
