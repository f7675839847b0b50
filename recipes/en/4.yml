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
  - corpus/train
  # A second time, since no earlier round has them.
  - corpus/train/contrast-slant-*.txt
  - corpus/train/risk-[cd]-*.txt
  - {path: data/AnnoMI-simple.csv, splits: corpus/annomi/splits.csv, split: train, model_labels: corpus/annomi/model-labels.csv}
dev:
  - corpus/dev
  - {path: data/AnnoMI-simple.csv, splits: corpus/annomi/splits.csv, split: dev, model_labels: corpus/annomi/model-labels.csv}
