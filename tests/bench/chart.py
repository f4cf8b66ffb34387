"""A bar chart as SVG."""

from html import escape

COLORS = ["#2f6fb7", "#e08a2e", "#3f9b5b", "#8a5fbf"]
WIDTH, LEFT, TOP, BAR, GAP = 680, 150, 52, 16, 14


def text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}"{style}>{escape(words)}</text>'


def box(x: float, y: float, width: float, height: float, color: str) -> str:
    return f'<rect x="{x:.0f}" y="{y:.0f}" width="{width:.0f}" height="{height:.0f}" fill="{color}"/>'


def draw_chart(title: str, series: list[str], bars: dict[str, list[float]]) -> str:
    """`bars` has a value for each of `series` under each label."""
    pitch = BAR * len(series) + GAP
    height = TOP + pitch * len(bars)
    scale = (WIDTH - LEFT - 60) / max(max(values) for values in bars.values())
    shapes = [box(0, 0, WIDTH, height, "white"), text(16, 28, title, ' font-weight="bold"')]
    for index, name in enumerate(series):
        color = COLORS[index % len(COLORS)]
        x = WIDTH - 90 * (len(series) - index)
        shapes += [box(x, 17, 12, 12, color), text(x + 18, 28, name)]
        for row, values in enumerate(bars.values()):
            y, length = TOP + row * pitch + index * BAR, values[index] * scale
            shapes += [box(LEFT, y, length, BAR - 2, color), text(LEFT + length + 6, y + 12, f"{values[index]:.2f}")]
    for row, label in enumerate(bars):
        shapes.append(text(LEFT - 10, TOP + row * pitch + BAR * len(series) / 2 + 4, label, ' text-anchor="end"'))
    opening = (f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" '
               'font-family="sans-serif" font-size="13" fill="#222">')
    return "\n".join([opening, *shapes, "</svg>", ""])
