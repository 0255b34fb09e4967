title: The pool requires a text message, and has no number for the user
area: Sign-in
page: /login
faults:
  - match: { endpoint: InitiateAuth }
    effect:
      kind: reply
      body: { ChallengeName: MFA_SETUP, ChallengeParameters: { MFAS_CAN_SETUP: '["SMS_MFA"]' } }
steps:
  - fill: E-mail address
    with: client@pension.example
  - fill: Password
    with: Workbench-1!
  - click: Sign in
expect:
  - see: We have no phone number or address to send your sign-in code to.
