title: A required authenticator app is set up, and a wrong code is refused
area: Sign-in
description: Scan the QR code with a real app, or take the code from Personas.
page: /login
pool: { mfa: required }
steps:
  - fill: E-mail address
    with: none@prospect.example
  - fill: Password
    with: Workbench-1!
  - click: Sign in
  - see: Set up an authenticator app
  - fill: Code
    with: '12345'
  - click: Verify and sign in
  - see: The code has six digits
  - fill: Code
    with: '123456'
  - click: Verify and sign in
  - see: That code is not right.
  - typeCode: Code
    of: none@prospect.example
  - click: Verify and sign in
expect:
  - url: /no-clients
