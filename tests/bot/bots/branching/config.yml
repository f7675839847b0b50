recipe: default.v1
assistant_id: branching
language: en
pipeline:
  - name: KeywordIntentClassifier
    case_sensitive: false
policies:
  - name: MemoizationPolicy
  - name: RulePolicy
