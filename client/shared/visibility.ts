// Who sees a document of an account. The fake guards each document with this rule, and the portal explains it with it.
import type { ExternalRole } from '~contract/common'
import { documentAccess } from '~contract/documents'

export interface Person {
  enabled: boolean
  role: ExternalRole
  isInternal: boolean
  /** Staff of the account's region. */
  isStaff: boolean
}

/** A widget that is turned on for the account. */
export interface EnabledWidget {
  widgetCode: string
  internalOnly: boolean
  isFinancial: boolean
}

interface Document {
  type: string
  publicationDate: string
  expirationDate: string | null
  /** Whether one of its categories is a financial one. */
  isFinancial: boolean
}

export type Hindrance = 'disabled' | 'template' | 'not yet published' | 'expired' | 'widget off' | 'financial role'

export function mayUseWidget(
  widget: EnabledWidget,
  { isInternal, role }: Pick<Person, 'isInternal' | 'role'>,
): boolean {
  return (isInternal || !widget.internalOnly) && (role === 'General' || widget.isFinancial)
}

/** Every reason why a user of an account does not see a document that it has. Without one, they do. */
export function hindrances(document: Document, person: Person, widgets: EnabledWidget[], today: string): Hindrance[] {
  const { type, publicationDate, expirationDate, isFinancial } = document
  const showing: readonly string[] = type === 'DOCUMENT_REQUEST' ? documentAccess.widgets : ['DOCUMENT_STORE']
  const hasWidgetAs = (role: ExternalRole): boolean =>
    person.isStaff ||
    widgets.some((widget) => showing.includes(widget.widgetCode) && mayUseWidget(widget, { ...person, role }))
  const applies: Record<Hindrance, boolean> = {
    disabled: !person.enabled,
    template: !person.isStaff && type === 'KYC_TEMPLATE',
    'not yet published': !person.isStaff && publicationDate > today,
    expired: !person.isStaff && expirationDate !== null && expirationDate < today,
    'widget off': !hasWidgetAs('General'),
    'financial role':
      person.role === 'Financial' && (!isFinancial || (hasWidgetAs('General') && !hasWidgetAs('Financial'))),
  }
  return (Object.keys(applies) as Hindrance[]).filter((reason) => applies[reason])
}
