import { type LucideIcon, Mail, MessageSquareText, Smartphone } from 'lucide-react'
import type { Factor } from '~contract/second-factors'

export const METHODS: Record<Factor, { label: string; icon: LucideIcon }> = {
  app: { label: 'Authenticator app', icon: Smartphone },
  sms: { label: 'Text message', icon: MessageSquareText },
  email: { label: 'E-mail', icon: Mail },
}
