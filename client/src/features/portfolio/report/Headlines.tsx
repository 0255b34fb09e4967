import type { ReactNode } from 'react'
import { Card } from '~portal/ui/Card'
import { type Fact, Stats } from '~portal/ui/Figure'

export function Headlines({ items }: { items: Fact[] }): ReactNode {
  return (
    <Card>
      <Stats items={items} />
    </Card>
  )
}
