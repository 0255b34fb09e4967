import type { ProcessType } from '~contract/accounts'
import { type OngoingProcess, processApi } from '~contract/process'
import { type Query, useRead } from '~portal/api/use-api'
import { useAccount } from '~portal/domain/accounts/account'
import { call } from '~portal/api/call'
import { hasStatus } from '~portal/lib/errors'

export const PROCESS_TYPE_LABELS: Record<ProcessType, string> = {
  onboarding: 'Onboarding',
  transition: 'Transition',
  other: 'Other',
}

export async function loadProcess(clientId: string): Promise<OngoingProcess | null> {
  try {
    return await call(processApi.getOnboardingTransition, {
      query: { activeWorkStreamOnly: 'false' },
      body: { clientId },
    })
  } catch (error) {
    if (hasStatus(error, 404)) return null
    throw error
  }
}

/** The data is null for an account that has no process yet. */
export function useProcess(): Query<OngoingProcess | null> {
  return useRead(processApi.getOnboardingTransition, loadProcess, [useAccount().id])
}
