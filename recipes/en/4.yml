base: runs/en-3
seed: 3
epochs: 1
batch_size: 32
learning_rate: 1.2e-4
head_learning_rate: 1.0e-3
frozen_layers: 3
dropout: 0
rehearse: false
train:
  - corpus/train/contrast-*.txt
  - corpus/train/everyday-*.txt
  - corpus/train/health-*.txt
  - corpus/train/long-*.txt
  - corpus/train/options-*.txt
  - corpus/train/plain-answers-*.txt
  - corpus/train/rapport-*.txt
  - corpus/train/reflective-*.txt
  - corpus/train/risk-*.txt
  - corpus/train/scripted-*.txt
  - corpus/train/short-*.txt
  - corpus/train/sides-*.txt
  - corpus/train/smoking-*.txt
  - corpus/train/substances-*.txt
  # A second time, since no earlier round has them.
  - corpus/train/contrast-slant-*.txt
  - corpus/train/risk-[cd]-*.txt
  - {path: data/AnnoMI-simple.csv, splits: corpus/annomi/splits.csv, split: train, model_labels: corpus/annomi/model-labels.csv}
dev:
  - corpus/dev/chat-*.txt
  - corpus/dev/risk.txt
  - {path: data/AnnoMI-simple.csv, splits: corpus/annomi/splits.csv, split: dev, model_labels: corpus/annomi/model-labels.csv}
