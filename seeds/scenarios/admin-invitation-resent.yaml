title: An invitation is sent again, but not to a disabled user
area: Administration
persona: admin@assetmanager.example
page: /user/00000000-0000-4000-8000-000000000004
steps:
  - click: Resend invitation
  - mail: Temporary password
    to: new@pension.example
  - see: has been sent a new invitation
  - changeData:
      - update: users
        where: { email: new@pension.example }
        set: { enabled: false }
  - click: Resend invitation
expect:
  - see: Daniël Visser is disabled. Enable them first.
