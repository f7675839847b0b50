base: runs/en-2
seed: 2
epochs: 1
batch_size: 32
learning_rate: 1.6e-4
head_learning_rate: 1.0e-3
frozen_layers: 1
dropout: 0
rehearse: false
train:
  - corpus/train/contrast-answers-*.txt
  - corpus/train/contrast-far-*.txt
  - corpus/train/contrast-goals-*.txt
  - corpus/train/contrast-negation-*.txt
  - corpus/train/contrast-off-goal-*.txt
  - corpus/train/contrast-reflections-*.txt
  - corpus/train/contrast-rulers-*.txt
  - corpus/train/everyday-*.txt
  - corpus/train/health-*.txt
  - corpus/train/long-*.txt
  - corpus/train/plain-answers-*.txt
  - corpus/train/reflective-[1-5].txt
  - corpus/train/risk-[ab]-*.txt
  - corpus/train/scripted-*.txt
  - corpus/train/short-*.txt
  - corpus/train/smoking-*.txt
  - corpus/train/substances-*.txt
  - {path: data/AnnoMI-simple.csv, splits: corpus/annomi/splits.csv, split: train, model_labels: corpus/annomi/model-labels.csv}
dev:
  - corpus/dev/chat-*.txt
  - corpus/dev/risk.txt
