title: An account is deleted
area: Administration
persona: admin@assetmanager.example
page: /portal-account/acc-1003
steps:
  - click: Delete account
  - fill: Type ITVAL003 to confirm
    with: ITVAL003
  - click: Delete account
    dialog: Delete Fondo Pensione Valdorsa?
expect:
  - see: Portal Account Deleted.
  - url: /portal-accounts
  - see: 1–11 of 11
