recipe: default.v1
assistant_id: mi-example-bot
language: en

# The intents only tell kinds of question apart, so a small classifier is enough. There is no
# FallbackClassifier: an open answer fits no intent, and MIPolicy answers it from its codes.
pipeline:
  - name: WhitespaceTokenizer
  - name: CountVectorsFeaturizer
    max_ngram: 2
  - name: LogisticRegressionClassifier
  - name: rasa_mi_component.MIClassifier

policies:
  - name: RulePolicy
  - name: rasa_mi_component.MIPolicy
