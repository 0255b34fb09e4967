import type { ReactNode } from 'react'
import { Card } from '../../../ui/Card'
import { type Fact, Stats } from '../../../ui/Figure'

export function Headlines({ items }: { items: Fact[] }): ReactNode {
  return (
    <Card>
      <Stats items={items} />
    </Card>
  )
}
