import type { ReactNode } from 'react'
import { getConfig } from '~portal/lib/config'
import { ContactLinks } from '~portal/ui/ContactLinks'
import { Article, Topic } from './Article'

export default function SecurityPage(): ReactNode {
  return (
    <Article name="security" title="Security">
      <Topic title="Report a concern">
        <p>Tell us at once about a suspicious message, or activity that you do not recognise.</p>
        <ContactLinks {...getConfig().support} />
      </Topic>
    </Article>
  )
}
