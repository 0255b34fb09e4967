title: A refresh updates an account, which is then up to date
area: Administration
persona: admin@assetmanager.example
page: /portal-account/acc-1005
steps:
  - click: Refresh from Salesforce
  - see: Account information has been updated.
  - see: Familienstiftung Grünwaldtal
  - click: Refresh from Salesforce
expect:
  - see: Account information is already up to date.
