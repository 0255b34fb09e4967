import type { FastifyReply, FastifyRequest } from 'fastify'
import { COMPANY_DOMAIN, PERSONA_PASSWORD } from '~seeds/personas'
import { asRefusal } from '~fake/world/errors'
import { escapeMarkup } from '~fake/world/markup'
import { COMPANY_PROVIDER } from '../pool'

const STYLE = `
  body { margin: 0; min-height: 100dvh; display: grid; place-items: center; background: #eceef1; color: #1c2330; font: 15px/1.5 system-ui, sans-serif }
  main { box-sizing: border-box; width: min(420px, 100vw - 32px); padding: 32px; border-radius: 8px; background: white; box-shadow: 0 2px 12px #0002 }
  h1 { margin: 0; font-size: 1.4rem } h2 { margin: 24px 0 0; padding-top: 16px; border-top: 1px solid #d9dde4; font-size: 1rem }
  form, label { display: grid; gap: 4px } form { gap: 14px } ul { margin: 0; padding-left: 20px; line-height: 1.9 } a { color: #27489c }
  code { overflow-wrap: anywhere }
  input, select, button { padding: 9px 12px; border: 1px solid #7b8494; border-radius: 4px; font: inherit }
  button { border: 0; background: #27489c; color: white; font-weight: 600; cursor: pointer }
  [role=alert] { padding: 10px 12px; border-radius: 4px; background: #fdeeed; color: #9c211a; overflow-wrap: anywhere }`

function sendPage(reply: FastifyReply, title: string, content: string): FastifyReply {
  return reply.type('text/html; charset=utf-8').send(`<!doctype html>
<html lang="en-GB"><meta name="viewport" content="width=device-width, initial-scale=1"><title>${title}</title><link rel="icon" href="data:,">
<style>${STYLE}</style><main><h1>${title}</h1>${content}</main></html>`)
}

const alert = (text: string): string => `<p role="alert">${escapeMarkup(text)}</p>`

interface SignInPage {
  /** The portal's callback address, with these parameters. */
  returnWith: (result: Record<string, string>) => string
  username?: string
  failure?: string
  /** The markup that takes the place of the two fields, once the password has been accepted. */
  stepFields?: string
}

function signInForm({ username = '', failure, stepFields }: SignInPage, labels: [string, string]): string {
  const credentials = `<label>${labels[0]} <input name="username" value="${escapeMarkup(username)}" autocomplete="username" autocapitalize="none" required></label>
  <label>${labels[1]} <input name="password" type="password" autocomplete="current-password" required></label>`
  return `${failure ? alert(failure) : ''}
<form method="post">
  ${stepFields ?? credentials}
  <button>Continue</button>
</form>`
}

function waysToFail({ returnWith }: SignInPage): string {
  const link = (text: string, result: Record<string, string>): string =>
    `<li><a href="${escapeMarkup(returnWith(result))}">${text}</a></li>`
  return `<h2>Make it go wrong</h2>
<ul>
  ${link('Return with an error', { error: 'access_denied', error_description: 'The user cancelled the sign-in.' })}
  ${link('Return without a code', {})}
  ${link('Return with a wrong state', { state: 'not-the-state-that-left', code: 'unused' })}
  ${link('Return with a spent code', { code: 'spent' })}
</ul>`
}

export function sendCompanyPage(reply: FastifyReply, page: SignInPage): FastifyReply {
  return sendPage(
    reply,
    'Company sign-in',
    `<p>The workbench plays the company's identity provider here. Try admin@${COMPANY_DOMAIN} with ${PERSONA_PASSWORD}</p>
${signInForm(page, ['Company e-mail', 'Company password'])}
${waysToFail(page)}`,
  )
}

export function sendPoolPage(reply: FastifyReply, page: SignInPage): FastifyReply {
  const atCompany = new URLSearchParams({ ...(reply.request.query as object), identity_provider: COMPANY_PROVIDER })
  return sendPage(
    reply,
    'User pool sign-in',
    `<p>The workbench plays Cognito's own page here, which lets in any user of the pool.</p>
${signInForm(page, ['E-mail', 'Password'])}
<p><a href="?${escapeMarkup(atCompany.toString())}">Company sign-in</a></p>
${waysToFail(page)}`,
  )
}

export function sendErrorPage(error: Error, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const { statusCode, message } = asRefusal(error, request)
  return sendPage(reply.code(statusCode), 'The sign-in page could not be shown', alert(message))
}
