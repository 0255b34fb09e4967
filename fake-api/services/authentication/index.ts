import { eq } from 'drizzle-orm'
import type { authenticationApi } from '~contract/authentication'
import { addresses } from '~shared/paths'
import { credentials } from '~db/schema/identity'
import type { Handlers } from '~fake/world/context'
import { recordSignInActivity } from '~fake/identity/account-activity'
import { lookUpPoolUser } from '~fake/identity/directory'

// Anyone can send these reports. So they answer alike for every address, and their word changes no password or its age.
const RECEIVED = { message: 'Report received' }

export const authenticationHandlers: Handlers<typeof authenticationApi> = {
  reportAuthenticationFailure(context, { body }) {
    const user = lookUpPoolUser(context.db, body.email)?.user
    if (user) recordSignInActivity(context, user, 'A failed sign-in or password reset was reported')
    return RECEIVED
  },

  confirmPasswordUpdate({ db, mail, portalLink }, { body }) {
    const row = lookUpPoolUser(db, body.userName)
    if (body.status !== 200 || !row?.credentials.updateUnreported) return RECEIVED
    db.update(credentials).set({ updateUnreported: false }).where(eq(credentials.userId, row.user.id)).run()
    mail.send({
      to: row.user.email,
      subject: 'Your password was changed',
      text: `Dear ${row.user.givenName},\n\nYour password for the client portal has been changed. If that was not you, reset it at ${portalLink(addresses.forgotPassword)} and tell your relationship manager.`,
    })
    return RECEIVED
  },
}
