title: Single sign-on returns with a code that the pool no longer takes
area: Sign-in
page: /login
faults:
  - match: { endpoint: ssoToken }
    effect: { kind: reply, status: 400, body: { error: invalid_grant } }
steps:
  - click: Use single sign-on
  - fill: Company e-mail
    with: admin@assetmanager.example
  - fill: Company password
    with: Workbench-1!
  - click: Continue
expect:
  - see: This sign-in has expired or was already used.
