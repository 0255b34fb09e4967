import { type ReactNode, use } from 'react'
import { AccountContext } from '~portal/domain/accounts/account'
import { countryInfo } from '~portal/domain/accounts/countries'
import { audienceIn } from '~portal/domain/content/legal-texts'
import { joined } from '~portal/lib/labels'
import { Article } from './Article'

export default function DisclaimerPage(): ReactNode {
  const account = use(AccountContext)
  const country = account ? countryInfo(account.country) : undefined
  const audience = audienceIn(account?.country ?? null)
  return (
    <Article
      name="disclaimer"
      title="Disclaimer"
      audience={audience}
      lead={joined([`For ${audience} only`, country?.name])}
    />
  )
}
