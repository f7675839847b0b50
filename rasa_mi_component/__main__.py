import sys

from rasa_mi_component.cli import main

if __name__ == "__main__":
    sys.exit(main())
