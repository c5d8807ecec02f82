"""The few SVG shapes that the diagram is made of."""

from collections.abc import Iterable
from html import escape

INK, PAPER = "#1b1f24", "#ffffff"


def document(width: int, height: int, title: str, description: str, shapes: Iterable[str]) -> str:
    """It has its own background, so that it reads the same under a dark theme."""
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" aria-labelledby="title description" '
        f'font-family="Arial, Helvetica, sans-serif" fill="{INK}">',
        "<!-- Written by make docs -->",
        f'<title id="title">{escape(title)}</title>',
        f'<desc id="description">{escape(description)}</desc>',
        box(0, 0, width, height, PAPER, stroke="none"),
        *shapes,
        "</svg>\n",
    ]
    return "\n".join(lines)


def box(x: int, y: int, width: int, height: int, fill: str, r: int = 6, stroke: str = INK) -> str:
    return (
        f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{r}" '
        f'fill="{fill}" stroke="{stroke}"/>'
    )


def wire(path: str, colour: str = INK) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="2"/>'


def text(
    x: int,
    y: int,
    words: object,
    size: int = 13,
    anchor: str = "middle",
    bold: bool = False,
    colour: str = INK,
) -> str:
    """`y` is the middle of its capitals."""
    weight = ' font-weight="bold"' if bold else ""
    fill = f' fill="{colour}"' if colour != INK else ""
    return (
        f'<text x="{x}" y="{y + round(size * 0.35)}" font-size="{size}" '
        f'text-anchor="{anchor}"{weight}{fill}>{escape(str(words), quote=False)}</text>'
    )
