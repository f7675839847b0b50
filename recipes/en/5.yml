base: runs/en-4
seed: 4
epochs: 1
batch_size: 32
learning_rate: 7.0e-5
head_learning_rate: 5.0e-4
frozen_layers: 4
dropout: 0
rehearse: false
train:
  # New in this round; the rare acts twice.
  - corpus/train/acts-*.txt
  - corpus/train/acts-*.txt
  - corpus/train/harmless-*.txt
  - corpus/train/stock-bot-*.txt
  # Earlier data, so that the balance holds.
  - corpus/train/contrast-answers-1.txt
  - corpus/train/contrast-far-1.txt
  - corpus/train/contrast-goals-1.txt
  - corpus/train/contrast-off-goal-1.txt
  - corpus/train/everyday-1.txt
  - corpus/train/long-5.txt
  - corpus/train/options-1.txt
  - corpus/train/plain-answers-1.txt
  - corpus/train/reflective-7.txt
  - corpus/train/risk-*.txt
  - corpus/train/sides-[12].txt
  - corpus/train/smoking-evoke-5.txt
dev:
  - corpus/dev
  - {path: data/AnnoMI-simple.csv, splits: corpus/annomi/splits.csv, split: dev, model_labels: corpus/annomi/model-labels.csv}
