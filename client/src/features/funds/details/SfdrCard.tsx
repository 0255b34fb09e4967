import type { ReactNode } from 'react'
import { type Fund, fundsApi } from '~contract/funds'
import { useAccount } from '~portal/domain/accounts/account'
import { useApi } from '~portal/api/use-api'
import { formatNumber, formatPercent } from '~portal/lib/format'
import { yesOrNo } from '~portal/lib/labels'
import { Badge } from '~portal/ui/Badge'
import { Card } from '~portal/ui/Card'
import { Facts } from '~portal/ui/Figure'
import { Stack } from '~portal/ui/Layout'
import { Loaded } from '~portal/ui/ViewState'

const MEANINGS: Record<number, string> = {
  6: 'It takes sustainability risks into account, but promotes no environmental or social characteristics.',
  8: 'It promotes environmental or social characteristics.',
  9: 'It has sustainable investment as its objective.',
}

/** The call needs the sub-fund's id, which a host may not have given. */
export function SfdrCard({ isin, subFundUPI }: Fund): ReactNode {
  return subFundUPI && <Classification isin={isin} subFundUPI={subFundUPI} />
}

function Classification({ isin, subFundUPI }: { isin: string; subFundUPI: string }): ReactNode {
  const query = useApi(fundsApi.getSfdrArticle, {
    params: { id: isin },
    body: { clientId: useAccount().id, subFundUPI },
  })
  return (
    <Card title="SFDR" description="Sustainable Finance Disclosure Regulation">
      <Loaded query={query}>
        {({ sfdrInfo: { article, minimumSustainableInvestment, considersAdverseImpacts } }) => (
          <Stack gap={3}>
            <div>
              <Badge
                tone={article === 8 || article === 9 ? 'positive' : 'neutral'}
              >{`Article ${formatNumber(article)}`}</Badge>
            </div>
            {article !== null && <p>{MEANINGS[article]}</p>}
            <Facts
              items={[
                {
                  label: 'Minimum in sustainable investments',
                  value: formatPercent(minimumSustainableInvestment, { decimals: 0 }),
                },
                { label: 'Considers principal adverse impacts', value: yesOrNo(considersAdverseImpacts) },
              ]}
            />
          </Stack>
        )}
      </Loaded>
    </Card>
  )
}
