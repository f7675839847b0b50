"""The confusion matrices as an SVG picture."""

from collections.abc import Iterator, Mapping

from rasa_mi_component.evaluation.result import Level

_CELL = 84
_LEFT, _TOP, _MARGIN = 120, 92, 20


def confusion_svg(levels: Mapping[str, Level]) -> str:
    panels, width, height = [], 0, 0
    for name, level in levels.items():
        side = _CELL * len(level.confusion)
        panels.append(f'<g transform="translate({width + _LEFT} {_TOP})">')
        panels += [*_panel(name, level, side), "</g>"]
        width, height = width + _LEFT + side + _MARGIN, max(height, _TOP + side + _MARGIN)
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="12" '
            'text-anchor="middle">',
            "<title>Confusion matrices, shaded by each cell's share of its label</title>",
            '<rect width="100%" height="100%" fill="white"/>',
            *panels,
            "</svg>\n",
        ]
    )


def _panel(name: str, level: Level, side: int) -> Iterator[str]:
    title = f"{name.replace('_', ' ').capitalize()}: macro F1 {level.macro_f1.value:.2f}"
    yield _text(side / 2, -60, title, 'font-size="16" font-weight="bold"')
    yield _text(side / 2, -32, "Model's guess", 'font-style="italic"')
    yield _text(-side / 2, -100, "Label", 'font-style="italic" transform="rotate(-90)"')
    for row, (label, guesses) in enumerate(level.confusion.items()):
        y = (row + 0.5) * _CELL
        yield _text(y, -10, label)
        yield _text(-8, y + 4, label, 'text-anchor="end"')
        for column, count in enumerate(guesses.values()):
            share = count / (sum(guesses.values()) or 1)
            x, ink = (column + 0.5) * _CELL, f'fill="{"white" if share > 0.7 else "black"}"'
            yield (
                f'<rect x="{column * _CELL}" y="{row * _CELL}" width="{_CELL}" height="{_CELL}" '
                f'fill="#08458c" fill-opacity="{share:.2f}" stroke="#bbb"/>'
            )
            yield _text(x, y, f"{count:,}", f'font-size="17" {ink}')
            if count:
                yield _text(x, y + 18, f"{share:.0%}", ink)


def _text(x: float, y: float, words: str, attributes: str = "") -> str:
    return f'<text x="{x:g}" y="{y:g}" {attributes}>{words}</text>'
