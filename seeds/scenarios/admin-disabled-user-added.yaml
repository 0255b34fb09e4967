title: A user who is added to an account turns out to be disabled
area: Administration
persona: admin@assetmanager.example
page: /portal-account/acc-1001?tab=users
data:
  - update: users
    where: { email: financial@pension.example }
    set: { enabled: false }
  - delete: memberships
    where: { userId: 00000000-0000-4000-8000-000000000002 }
steps:
  - click: Add users
  - click: Select Joost Brouwer-Smeets
  - click: Add users
    dialog: Add users to *
expect:
  - see: Joost Brouwer is disabled, and cannot sign in until you enable them.
