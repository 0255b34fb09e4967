import type { ReactNode } from 'react'
import type { WidgetCode } from '../../../contract/widgets'
import { useAccount } from '../../api/account'
import { widgetLink, WIDGETS } from '../../lib/widgets'
import { ButtonLink } from '../../ui/Button'
import { Grid } from '../../ui/Layout'
import { Page } from '../../ui/Page'

export default function DashboardPage(): ReactNode {
  const account = useAccount()
  const codes = (Object.keys(WIDGETS) as WidgetCode[]).filter((code) => account.widgets[code])
  return (
    <Page title="Dashboard" description={account.name}>
      <Grid>
        {codes.map((code) => (
          <ButtonLink key={code} to={widgetLink(code, account.id)}>
            {WIDGETS[code].title}
          </ButtonLink>
        ))}
      </Grid>
    </Page>
  )
}
