import { type ReactNode, use } from 'react'
import { AccountContext } from '../../domain/accounts/account'
import { countryInfo } from '../../domain/accounts/countries'
import { Article, Topic } from './Article'

export default function DisclaimerPage(): ReactNode {
  const account = use(AccountContext)
  const country = account ? countryInfo(account.country) : undefined
  const audience = `${country?.audience ?? 'professional'} investors`
  return (
    <Article title="Disclaimer" lead={`For ${audience} only${country ? ` · ${country.name}` : ''}`}>
      <Topic title="Who this is for">
        This portal is meant for {audience} and their advisers. It is not directed at private individuals, or at anyone
        in a country where offering it would be unlawful. Please do not pass its contents on to them.
      </Topic>
      <Topic title="Not advice">
        Nothing here is investment, legal or tax advice, or an offer to buy or sell. Before you invest in a fund, read
        its prospectus and key information document.
      </Topic>
      <Topic title="Risk">
        Investments can fall as well as rise in value, and you may get back less than you put in. Past performance does
        not predict future returns. Exchange rates affect the value of holdings in other currencies.
      </Topic>
      <Topic title="Figures and models">
        Figures hold for the date shown beside them, and may be unaudited or revised later. Scenarios and sensitivities
        are illustrations, not forecasts. Where the portal differs from your formal statement, the statement prevails.
      </Topic>
    </Article>
  )
}
