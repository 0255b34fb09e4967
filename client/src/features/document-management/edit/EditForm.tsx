import type { ReactNode } from 'react'
import type { FieldValues } from 'react-hook-form'
import type { Editor } from '~portal/domain/editing/use-edit'
import { Button, ButtonLink } from '~portal/ui/Button'
import { Form } from '~portal/ui/form/Form'
import { Row } from '~portal/ui/Layout'

export function EditForm<Values extends FieldValues>({
  form,
  action,
  cancelTo,
  children,
}: Editor<Values> & { cancelTo: string; children: ReactNode }): ReactNode {
  return (
    <Form form={form} onSubmit={action.run}>
      {children}
      {action.message}
      <Row justify="end">
        <ButtonLink variant="quiet" to={cancelTo}>
          Cancel
        </ButtonLink>
        <Button type="submit" variant="primary" isPending={action.isPending}>
          Save changes
        </Button>
      </Row>
    </Form>
  )
}
