"""Made-up pictures for tests and recordings."""

from __future__ import annotations

import colorsys
import math
import random
from pathlib import Path

from PIL import Image, ImageDraw

SHAPES = [(3, 2), (2, 3), (1, 1), (16, 9), (4, 5), (4, 3)]


def landscape(file: Path, seed: int, width: int = 600) -> Path:
    """Hills under a sky, different for each seed."""
    chance = random.Random(seed)
    across, down = SHAPES[seed % len(SHAPES)]
    size = width, width * down // across
    hue = seed * 0.137 + 0.52

    def shade(turn: float, light: float) -> tuple[int, ...]:
        return tuple(round(part * 255) for part in colorsys.hls_to_rgb((hue + turn) % 1, light, 0.62))

    blend = Image.linear_gradient("L").resize(size)
    picture = Image.composite(Image.new("RGB", size, shade(0.2, 0.88)), Image.new("RGB", size, shade(0, 0.55)), blend)
    draw = ImageDraw.Draw(picture)
    x, y, radius = chance.uniform(0.2, 0.8) * width, chance.uniform(0.25, 0.45) * size[1], width * 0.08
    draw.ellipse((x - radius, y - radius, x + radius, y + radius), fill=(255, 248, 225))
    for layer in range(4):
        phase, waves = chance.uniform(0, 6), chance.uniform(3, 8)
        ridge = [
            (x, size[1] * (0.55 + layer * 0.11 + 0.06 * math.sin(phase + waves * x / width)))
            for x in range(0, width + 4, 4)
        ]
        draw.polygon([*ridge, size, (0, size[1])], fill=shade(0.02 * layer, 0.5 - layer * 0.11))
    file.parent.mkdir(parents=True, exist_ok=True)
    picture.save(file)
    return file


def landscapes(folder: Path, count: int) -> list[Path]:
    return [landscape(folder / f"hill {index:02}.jpg", index) for index in range(count)]
