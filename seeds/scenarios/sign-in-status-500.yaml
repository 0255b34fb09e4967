title: The user pool answers a sign-in with 500
area: Sign-in
page: /login
faults:
  - match: { endpoint: InitiateAuth }
    effect: { kind: status, status: 500 }
steps:
  - fill: E-mail address
    with: client@pension.example
  - fill: Password
    with: Workbench-1!
  - click: Sign in
expect:
  - see: Your request has failed due to a unknown error of the server
