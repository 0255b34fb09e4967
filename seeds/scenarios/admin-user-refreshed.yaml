title: A refresh updates a user, who is then up to date
area: Administration
persona: admin@assetmanager.example
page: /user/00000000-0000-4000-8000-000000000002
steps:
  - click: Refresh from Salesforce
  - see: User information has been updated.
  - see: Joost Brouwer-Smeets
  - click: Refresh from Salesforce
expect:
  - see: User information is already up to date.
