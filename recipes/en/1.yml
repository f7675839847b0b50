base: cross-encoder/nli-deberta-v3-xsmall
seed: 0
epochs: 1
batch_size: 24
learning_rate: 1.5e-4
head_learning_rate: 1.0e-3
frozen_layers: 2
dropout: 0
layers: 10
vocabulary_size: 40000
train:
  - corpus/train/contrast-answers-*.txt
  - corpus/train/contrast-far-*.txt
  - corpus/train/contrast-goals-*.txt
  - corpus/train/contrast-negation-*.txt
  - corpus/train/contrast-off-goal-*.txt
  - corpus/train/contrast-reflections-*.txt
  - corpus/train/contrast-rulers-*.txt
  - corpus/train/health-[1-4].txt
  - corpus/train/risk-a-[1-6].txt
  - corpus/train/scripted-*.txt
  - corpus/train/smoking-*-[1-3].txt
  - corpus/train/substances-[1-3].txt
dev:
  - {path: data/AnnoMI-simple.csv, splits: corpus/annomi/splits.csv, split: dev, model_labels: corpus/annomi/model-labels.csv}
