import type { ReactNode } from 'react'
import { getConfig } from '../../lib/config'
import { openConsentSettings } from '../../lib/consent'
import { Button } from '../../ui/Button'
import { ContactLinks } from '../../ui/ContactLinks'
import { Article, Topic } from './Article'

export default function LegalPage(): ReactNode {
  return (
    <Article title="Legal information" lead="The terms on which you use this portal, and what it keeps about you.">
      <Topic title="Terms of use">
        Access is personal, and is given under your organisation's agreement with us. If this page and that agreement
        differ, the agreement prevails. We may withdraw access when you leave your role.
      </Topic>
      <Topic title="Copyright">
        Reports, data and other material belong to us or to our suppliers. You may copy them for use within your
        organisation, but not publish or resell them.
      </Topic>
      <Topic title="Personal data">
        We keep your name, work contact details, preferences and any profile picture in order to provide the portal. We
        also log sign-ins, downloads and submissions. You can ask to see, correct or erase your data.
      </Topic>
      <Topic title="Cookies">
        <p>
          Your browser stores your sign-in, your last account and your display choices. Content from third parties, such
          as videos, may set cookies of its own, and loads only if you allow it.
        </p>
        <Button onPress={openConsentSettings}>Change your choice</Button>
      </Topic>
      <Topic title="Questions and complaints">
        <p>Please contact your relationship manager or our support desk.</p>
        <ContactLinks {...getConfig().support} />
      </Topic>
    </Article>
  )
}
