title: A sign-in ends in the middle of a form, and the input is kept
area: Sign-in
persona: client@pension.example
page: /send-document/acc-1001
steps:
  - fill: Title
    with: Board minutes
  - settle: true
  - advanceClock: 31 days
  - upload: Minutes.pdf
  - see: Your session has ended.
  - fill: E-mail address
    with: client@pension.example
  - fill: Password
    with: Workbench-1!
  - click: Sign in
expect:
  - url: /send-document/acc-1001
  - see: What you had entered is back
