"""One self-contained HTML page about coded conversations."""
