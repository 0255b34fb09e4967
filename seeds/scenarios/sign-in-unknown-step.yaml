title: The pool asks for a step that the portal does not have
area: Sign-in
page: /login
faults:
  - match: { endpoint: InitiateAuth }
    effect: { kind: reply, body: { ChallengeName: WEB_AUTHN, ChallengeParameters: {} } }
steps:
  - fill: E-mail address
    with: client@pension.example
  - fill: Password
    with: Workbench-1!
  - click: Sign in
expect:
  - see: This portal does not support the sign-in step WEB_AUTHN.
