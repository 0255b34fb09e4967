import type { ReactNode } from 'react'
import { useFormContext } from 'react-hook-form'
import type { AccountChoice } from '~contract/accounts'
import { serverDay } from '~portal/api/server-day'
import { countOf, formatDate } from '~portal/lib/format'
import { Alert } from '~portal/ui/Alert'
import { NotifyField } from '../fields/CommonFields'
import { OneClientWarning } from '../fields/OneClientWarning'
import type { DocumentValues } from '../fields/schemas'
import { accountNames, Summary } from './Summary'

/** The last step of adding a document, with a warning for what is allowed but probably a slip. */
export function DocumentCheck({
  accounts,
  fileName = '',
}: {
  accounts: AccountChoice[]
  fileName?: string
}): ReactNode {
  const values = useFormContext<DocumentValues>().getValues()
  const { publicationDate, expirationDate } = values
  const isGeneral = values.recipientsType === 'GENERAL'
  const recipients = accounts.filter(({ id }) => (isGeneral ? values.clientIds.includes(id) : id === values.clientId))
  const isScheduled = publicationDate > serverDay()
  const hasExpired = expirationDate !== '' && expirationDate < serverDay()
  return (
    <>
      <Summary
        values={values}
        fileName={fileName}
        facts={[
          { label: 'Publication date', value: formatDate(publicationDate) },
          { label: 'Expiration date', value: expirationDate ? formatDate(expirationDate) : 'Does not expire' },
        ]}
        texts={[
          { label: 'Description', value: values.description },
          {
            label: isGeneral ? `General, for ${countOf(recipients.length, 'portal account')}` : 'Client-specific, for',
            value: accountNames(recipients),
          },
        ]}
      />
      {isGeneral && <OneClientWarning fileName={fileName} clientIds={values.clientIds} />}
      {isScheduled && (
        <Alert>Clients see it from {formatDate(publicationDate)}. Notifications go out on that day.</Alert>
      )}
      {hasExpired && (
        <Alert tone="warning">The expiration date has passed, so clients will not see this document.</Alert>
      )}
      {!hasExpired && <NotifyField />}
    </>
  )
}
