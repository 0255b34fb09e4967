title: An app's set-up is refused with a 200, and then loses its reply
area: Sign-in
persona: client@pension.example
page: /two-step-verification/acc-1001
pool: { mfa: optional }
faults:
  - match: { endpoint: VerifySoftwareToken }
    effect: { kind: reply, body: { Status: ERROR } }
    times: 1
  - match: { endpoint: VerifySoftwareToken }
    effect: { kind: fail-after-commit, status: 504 }
    times: 1
steps:
  - click: 'Set up: Authenticator app'
  - see: Type the code that the app shows.
  - typeCode: Code
    of: client@pension.example
  - click: Verify and turn on
  - see: That code is not right.
  - click: Verify and turn on
  - see: the app may be set up already
  - typeCode: Code
    of: client@pension.example
  - click: Verify and turn on
expect:
  - see: Authenticator app is turned on.
