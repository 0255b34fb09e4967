title: A code by e-mail comes too late, and a new one works
area: Sign-in
page: /login
pool: { mfa: required, defaultFactor: email }
steps:
  - fill: E-mail address
    with: none@prospect.example
  - fill: Password
    with: Workbench-1!
  - click: Sign in
  - see: We have sent a code by e-mail
  - advanceClock: 4 minutes
  - fill: Code
    with: '{mailCode}'
  - click: Verify and sign in
  - see: This took too long.
  - click: Send a new code
  - see: We have sent you a new code.
  - fill: Code
    with: '{mailCode}'
  - click: Verify and sign in
expect:
  - url: /no-clients
