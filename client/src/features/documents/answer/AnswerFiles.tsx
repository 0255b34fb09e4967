import { Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { SUBMISSION_LIMITS } from '~contract/submissions'
import type { Uploads } from '~portal/api/use-uploads'
import { useKeptState } from '~portal/lib/kept-input'
import { Button } from '~portal/ui/Button'
import { Muted, Row, Stack } from '~portal/ui/Layout'
import { UploadZone } from '~portal/ui/upload/UploadZone'

/** A drop zone for each file of a submission. `saved` files count towards its limit. */
export function AnswerFiles({ uploads, saved = 0 }: { uploads: Uploads; saved?: number }): ReactNode {
  const [wanted, setWanted] = useKeptState('drop zones', 1)
  const room = SUBMISSION_LIMITS.files - saved
  const labels = Array.from({ length: Math.min(wanted, room) }, (_, index) => `File ${index + 1}`)
  const allAreTaken = labels.every((label) => ['sending', 'scanning', 'done'].includes(uploads.zone(label).state.phase))
  return (
    <Stack gap={3}>
      {labels.map((label) => (
        <UploadZone key={label} label={label} upload={uploads.zone(label)} />
      ))}
      {allAreTaken && (
        <Row>
          {wanted < room && (
            <Button variant="quiet" icon={Plus} onPress={() => setWanted(wanted + 1)}>
              Add another file
            </Button>
          )}
          <Muted small>At most {SUBMISSION_LIMITS.files} files</Muted>
        </Row>
      )}
    </Stack>
  )
}
