recipe: default.v1
assistant_id: plain
language: en
pipeline:
  - name: KeywordIntentClassifier
policies:
  - name: RulePolicy
