title: A refresh finds that the user has left Salesforce
area: Administration
persona: admin@assetmanager.example
page: /user/00000000-0000-4000-8000-000000000005
steps:
  - click: Refresh from Salesforce
expect:
  - see: Unable to update information. User not found in Salesforce.
