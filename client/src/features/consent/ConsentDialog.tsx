import { type ReactNode, useState } from 'react'
import { saveConsent, useConsent } from '~portal/lib/consent'
import { Button } from '~portal/ui/Button'
import { Dialog } from '~portal/ui/Dialog'
import { RadioInput } from '~portal/ui/inputs/RadioInput'
import { Muted, Row } from '~portal/ui/Layout'

const CHOICES = [
  { value: 'functional', label: 'Functional only', detail: 'Keeps you signed in and remembers your choices.' },
  { value: 'full', label: 'All cookies', detail: 'Also loads videos and other content from third parties.' },
] as const

export default function ConsentDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { hasFullGDPRConsent } = useConsent()
  const [choice, setChoice] = useState<'functional' | 'full'>(hasFullGDPRConsent ? 'full' : 'functional')
  return (
    <Dialog title="Cookie settings" onClose={onClose}>
      <Muted>Your choice applies to this browser. You can change it at the foot of any page.</Muted>
      <RadioInput label="What may be stored" options={CHOICES} value={choice} onChange={setChoice} />
      <Row justify="end">
        <Button onPress={onClose}>Cancel</Button>
        <Button variant="primary" onPress={() => saveConsent(choice)}>
          Save choice
        </Button>
      </Row>
    </Dialog>
  )
}
