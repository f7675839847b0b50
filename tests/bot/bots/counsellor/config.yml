recipe: default.v1
assistant_id: counsellor
language: en
pipeline:
  - name: KeywordIntentClassifier
    case_sensitive: false
  - name: rasa_mi_component.MIClassifier
    target_behavior: smoking less
    min_confidence: 0.34
policies:
  - name: MemoizationPolicy
  - name: RulePolicy
  - name: rasa_mi_component.MIPolicy
    moves: moves.yml
    ignore_intents: [billing]
