import { fundsApi } from '~contract/funds'
import { useAccount } from '~portal/domain/accounts/account'
import { type ApiQuery, useApi } from '~portal/api/use-api'

export type DetailsQuery = ApiQuery<typeof fundsApi.getFundDetails>

/** Without an ISIN it waits. */
export function useFundDetails(isin: string | undefined): DetailsQuery {
  const clientId = useAccount().id
  return useApi(fundsApi.getFundDetails, isin ? { params: { id: isin }, body: { clientId } } : null)
}
