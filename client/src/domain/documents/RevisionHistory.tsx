import type { ReactNode } from 'react'
import type { Revision, StoredFile } from '~contract/documents'
import { formatInstant, formatNumber } from '~portal/lib/format'
import { joined } from '~portal/lib/labels'
import { LeftOutNote } from '~portal/ui/LeftOutNote'
import { StateBadge } from './DocumentBadges'
import { Muted, Row, Stack } from '~portal/ui/Layout'
import styles from './RevisionHistory.module.css'
import { FileRow } from '~portal/ui/upload/FileRow'

interface RevisionHistoryProps {
  /** Oldest first, as the server sends them. The newest is shown on top. */
  revisions: Revision[]
  /** What can be done with a file, such as a download button. */
  fileAction: (file: StoredFile) => ReactNode
}

function Remark({ label, text }: { label: string; text?: string | null }): ReactNode {
  if (!text) return null
  return (
    <p className={styles.remark}>
      <Muted small>{label}</Muted>
      {text}
    </p>
  )
}

function headingOf({ revisionNumber }: Revision, isLatest: boolean): string {
  if (revisionNumber !== null) return `Version ${formatNumber(revisionNumber)}`
  return isLatest ? 'Latest version' : 'Earlier version'
}

function whenAndBy({ submittedDate, createdDate, submittedBy }: Revision): string {
  const when = submittedDate ?? createdDate
  return joined([when && formatInstant(when), submittedBy && `by ${submittedBy}`], ' ')
}

export function RevisionHistory({ revisions, fileAction }: RevisionHistoryProps): ReactNode {
  return (
    <ol className={styles.history} aria-label="Revisions">
      {[...revisions].reverse().map((revision, index) => (
        <li key={index}>
          <Stack gap={2}>
            <Row>
              <h3>{headingOf(revision, index === 0)}</h3>
              <StateBadge state={revision.state} />
              <Muted small>{whenAndBy(revision)}</Muted>
            </Row>
            <Remark label="Change requested" text={revision.revisionDescription} />
            {revision.isWithheld && (
              <Muted>The client is working on an answer. It shows here once they submit it.</Muted>
            )}
            <LeftOutNote of={revision.files} />
            {revision.files.map((file) => (
              <FileRow key={file.fileId} file={file}>
                {fileAction(file)}
              </FileRow>
            ))}
            <Remark label="Comment" text={revision.clientComment} />
          </Stack>
        </li>
      ))}
    </ol>
  )
}
