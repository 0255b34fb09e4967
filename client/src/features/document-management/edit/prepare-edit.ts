import type { DocumentDetails } from '~contract/documents'
import { hasValues } from '~portal/domain/editing/merge'
import { reconcile, type Reconciled, type Wording } from '~portal/domain/editing/reconcile'
import { formatBytes } from '~portal/lib/format'
import { joined } from '~portal/lib/labels'
import type { FormFile } from '../fields/FileField'
import { categoryWording, type CommonValues } from '../fields/schemas'
import { IMPORTANCE_LABELS } from '../labels'

/** A document as it was read, and as its form would show it. */
export interface Copy<Values> {
  document: DocumentDetails
  values: Values
}

interface Edit<Values> {
  opened: Copy<Values>
  latest: Copy<Values>
  entered: Values
  /** Null removes the file. */
  file: FormFile | null
  wording: Wording<Values>
}

interface PreparedEdit<Values> extends Reconciled<Values> {
  /** Whether a copy that is read later has this edit. Undefined if the edit changes nothing that can be read. */
  isSavedIn: (copy: Copy<Values>) => boolean | undefined
}

const describe = (file: { name: string; size: number | null } | null): string =>
  file ? joined([file.name, file.size !== null && formatBytes(file.size)]) : ''

/** Shows what a colleague changed meanwhile, in the file too, and works out what to send. */
export async function prepareEdit<Values extends CommonValues>(edit: Edit<Values>): Promise<PreparedEdit<Values>> {
  const { opened, latest, entered, file } = edit
  const state = file?.upload.state
  const newFile = file && (state?.phase === 'done' ? state.file : undefined)
  const common: Wording<CommonValues & { file: string }> = {
    title: { label: 'Title' },
    categoryIds: categoryWording(opened.document, latest.document),
    importance: { label: 'Importance', show: (importance) => IMPORTANCE_LABELS[importance] },
    isUrgent: { label: 'Urgent' },
    isSensitive: { label: 'Sensitive' },
    file: { label: 'File' },
  }
  const { merged, changes: all } = await reconcile(
    {
      opened: { ...opened.values, file: describe(opened.document.file) },
      latest: { ...latest.values, file: describe(latest.document.file) },
      entered: { ...entered, file: describe(newFile === undefined ? opened.document.file : newFile) },
    },
    { ...common, ...edit.wording } as Wording<Values & { file: string }>,
  )
  const { file: _file, ...changes } = all
  const { sendNotifications, ...readable } = changes
  return {
    merged,
    changes: changes as Partial<Values>,
    isSavedIn({ document, values }) {
      if (newFile !== undefined) return document.file?.fileId !== latest.document.file?.fileId
      return Object.keys(readable).length > 0 ? hasValues(values, readable as Partial<Values>) : undefined
    },
  }
}
