import type { ReactNode } from 'react'
import { getConfig } from '../../lib/config'
import { ContactLinks } from '../../ui/ContactLinks'
import { Article, Topic } from './Article'

export default function SecurityPage(): ReactNode {
  return (
    <Article title="Security" lead="How your access and your files are protected, and what you can do yourself.">
      <Topic title="Your password">
        Use a password that you use nowhere else, ideally from a password manager. We ask you to replace it regularly,
        and pause sign-in after repeated wrong attempts. We will never ask for your password or a verification code.
      </Topic>
      <Topic title="Signing out">
        Signing out applies to every tab of this browser. If you have lost a device, choose 'End sessions on all
        devices' in the menu under your name, and change your password. Other devices lose access within an hour.
      </Topic>
      <Topic title="Your files">
        Files are stored encrypted, and are scanned for malware before we accept them. Download links expire shortly
        after they are made. Please upload confidential documents here rather than e-mail them.
      </Topic>
      <Topic title="Report a concern">
        <p>Tell us at once about a suspicious message, or activity that you do not recognise.</p>
        <ContactLinks {...getConfig().support} />
      </Topic>
    </Article>
  )
}
