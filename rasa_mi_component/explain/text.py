"""An explanation as plain text for a terminal."""

from rasa_mi_component.explain.result import Explanation, Feature


def as_text(result: Explanation, title: str, every_feature: bool = False) -> str:
    sizes = ", ".join(f"{name} {size:,}" for name, size in result.messages.items())
    separating = [feature for feature in result.features if feature.separates]
    lines = [
        title,
        f"Messages: {sizes}. Conversations: {result.conversations:,}.",
        f"{len(separating)} of {len(result.features)} features separate classes at "
        f"p < {result.alpha:g}, corrected for the number of features.",
    ]
    if shown := result.features if every_feature else separating:
        degrees = ", ".join(map(str, result.degrees_of_freedom))
        header = ["feature", *result.messages, f"F({degrees})", "p of F", "Tukey's test"]
        rows = [header, *(_row(feature, result.alpha) for feature in shown)]
        first, *middle, _ = (max(map(len, column)) for column in zip(*rows, strict=True))
        lines += ["Means are per 100 words, except word count and words per sentence.", ""]
        for name, *figures, verdict in rows:
            cells = [name.ljust(first), *map(str.rjust, figures, middle), verdict]
            lines.append("  ".join(cells).rstrip())
    return "\n".join(lines)


def _row(feature: Feature, alpha: float) -> list[str]:
    pairs = [each for each in feature.differences if each.p_corrected < alpha]
    return [
        feature.name,
        *(f"{mean:.2f}" for mean in feature.means.values()),
        f"{feature.f:.2f}",
        "<0.001" if feature.p_corrected < 0.001 else f"{feature.p_corrected:.3f}",
        ", ".join(f"{pair.higher} > {pair.lower}" for pair in pairs),
    ]
