title: The user pool answers a sign-in with 403
area: Sign-in
page: /login
faults:
  - match: { endpoint: InitiateAuth }
    effect: { kind: status, status: 403 }
steps:
  - fill: E-mail address
    with: client@pension.example
  - fill: Password
    with: Workbench-1!
  - click: Sign in
expect:
  - see: The request has to contain a valid token
