import { RotateCw } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { getConfig } from '~portal/lib/config'
import { countOf, formatNumber } from '~portal/lib/format'
import { joined } from '~portal/lib/labels'
import { documentRulesText } from '~portal/lib/upload-rules'
import { Alert } from '~portal/ui/Alert'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { CheckboxInput } from '~portal/ui/inputs/Toggles'
import { Row, Stack, Toolbar } from '~portal/ui/Layout'
import { DropZone } from '~portal/ui/upload/DropZone'
import { Working } from '~portal/ui/Working'
import styles from '../DocumentManagement.module.css'
import { FilesTable } from './FilesTable'
import { NAME_USED_BEFORE } from './holds'
import { needsAttention, STAGES, standingOf } from './standing'
import { type FileRow, MOST_FILES, type Publishing } from './use-publishing'

interface FilesCardProps {
  publishing: Publishing
  onRetry: (rows: FileRow[]) => void
}

export function FilesCard({ publishing, onRetry }: FilesCardProps): ReactNode {
  const { rows } = publishing
  const [refusal, setRefusal] = useState<string>()
  const [onlyProblems, setOnlyProblems] = useState(false)
  const countAt = (stage: string): number => rows.filter((row) => standingOf(row).stage === stage).length
  const summary = Object.keys(STAGES).map((stage) => countAt(stage) > 0 && `${formatNumber(countAt(stage))} ${stage}`)
  const sent = rows.filter(({ sending }) => sending).length
  // An unconfirmed row may exist already, so it is only ever repeated by itself.
  const repeatable = rows.filter((row) => standingOf(row).canRetry && row.sending?.status !== 'not known')
  const namedAsBefore = rows.filter(({ hold }) => hold?.label === NAME_USED_BEFORE)
  return (
    <Card flush title="Files" description="Each file's name must hold the mandate code of its account.">
      <Toolbar>
        <Stack gap={3}>
          {refusal && <Alert tone="negative">{refusal}</Alert>}
          <DropZone
            label="Files to publish"
            rules={`At most ${MOST_FILES} files: ${documentRulesText()} each`}
            extensions={getConfig().uploads.extensions}
            onFiles={(files) => setRefusal(publishing.add(files))}
            onRefuse={setRefusal}
          />
        </Stack>
      </Toolbar>
      {rows.length > 0 && (
        <>
          <div className={styles.selectionBar}>
            <span role="status">
              <strong>{countOf(rows.length, 'file')}:</strong> {joined(summary, ', ')}
            </span>
            <Row gap={3}>
              {namedAsBefore.length > 1 && (
                <Button onPress={() => namedAsBefore.forEach(publishing.overrule)}>
                  Include {formatNumber(namedAsBefore.length)} whose name was published before
                </Button>
              )}
              {repeatable.length > 1 && (
                <Button icon={RotateCw} onPress={() => onRetry(repeatable)}>
                  Retry {countOf(repeatable.length, 'file')}
                </Button>
              )}
              {(onlyProblems || rows.some(needsAttention)) && (
                <CheckboxInput label="Only what needs attention" value={onlyProblems} onChange={setOnlyProblems} />
              )}
            </Row>
          </div>
          {countAt('publishing') > 0 && (
            <Working
              label="Publishing"
              done={sent - countAt('publishing')}
              total={sent}
              stopLabel="Stop"
              onStop={publishing.stop}
            />
          )}
          <FilesTable
            rows={onlyProblems ? rows.filter(needsAttention) : rows}
            publishing={publishing}
            onRetry={(row) => onRetry([row])}
          />
        </>
      )}
    </Card>
  )
}
