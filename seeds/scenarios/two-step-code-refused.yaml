title: A code is refused during a lockout, and when it was used before
area: Sign-in
description: This user gave many wrong codes, and the pool counts every code of their app as spent.
page: /login
pool: { mfa: optional }
data:
  - insert: second_factors
    values:
      userId: 00000000-0000-4000-8000-000000000001
      app: true
      appSecret: GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ
      lastAppStep: 999999999
      failedAttempts: 15
      lastFailedAt: '{now}'
steps:
  - fill: E-mail address
    with: client@pension.example
  - fill: Password
    with: Workbench-1!
  - click: Sign in
  - see: Enter your code
  - typeCode: Code
    of: client@pension.example
  - click: Verify and sign in
  - see: Too many wrong codes.
  - changeData:
      - update: second_factors
        set: { failedAttempts: 0 }
  - typeCode: Code
    of: client@pension.example
  - click: Verify and sign in
expect:
  - see: That code has expired or was already used.
