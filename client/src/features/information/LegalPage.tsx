import type { ReactNode } from 'react'
import { getConfig } from '~portal/lib/config'
import { openConsentSettings } from '~portal/lib/consent'
import { Button } from '~portal/ui/Button'
import { ContactLinks } from '~portal/ui/ContactLinks'
import { Article, Topic } from './Article'

export default function LegalPage(): ReactNode {
  return (
    <Article name="legal" title="Legal information">
      <Topic title="Cookies">
        <Button onPress={openConsentSettings}>Change your choice</Button>
      </Topic>
      <Topic title="Questions">
        <p>Please contact your relationship manager or the support desk.</p>
        <ContactLinks {...getConfig().support} />
      </Topic>
    </Article>
  )
}
