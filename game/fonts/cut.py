"""Cuts Noto Sans down to the two fonts in this folder, which printed pages are set in.

    apt-get install fonts-noto-core python3-fonttools
    python3 game/fonts/cut.py /usr/share/fonts/truetype/noto
"""

import math
import sys
from pathlib import Path

from fontTools import subset
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

# A title is bold, so that weight keeps every letter and sign. The other sets only translated labels.
WEIGHTS = {
    "Bold": "20-7E,A0-52F,1AB0-1AFF,1C80-1C8F,1D00-2BFF,2C60-2C7F,2DE0-2E7F,A640-A69F,A700-A7FF,AB30-AB6F,FB00-FB06",
    "Regular": "20-7E,A0-17F,1A0-1A1,1AF-1B0,218-21B,384-3CE,400-45F,490-491,1EA0-1EF9,2010-2026,202F,2039-203A,20AC,2116",
}
# Accents and kerning. Without ligatures, each glyph stands for what was typed.
FEATURES = ["ccmp", "kern", "mark", "mkmk"]

STAR_ADVANCE, STAR_RADIUS, STAR_MIDDLE = 900, 420, 330


def star_outline(pen, radius, direction):
    corners = []
    for corner in range(10):
        reach = radius * (0.47 if corner % 2 else 1)
        angle = direction * corner * math.pi / 5
        corners.append((round(STAR_ADVANCE / 2 + reach * math.sin(angle)), round(STAR_MIDDLE + reach * math.cos(angle))))
    pen.moveTo(corners[0])
    for corner in corners[1:]:
        pen.lineTo(corner)
    pen.closePath()


def add_star(font, letter, is_hollow):
    """Noto Sans has no stars, and as letters they can be read aloud and searched for."""
    pen = TTGlyphPen(None)
    star_outline(pen, STAR_RADIUS, 1)
    if is_hollow:
        star_outline(pen, STAR_RADIUS * 0.68, -1)
    name, glyph = f"uni{ord(letter):04X}", pen.glyph()
    glyph.recalcBounds(font["glyf"])
    font["glyf"][name] = glyph
    font["hmtx"][name] = (STAR_ADVANCE, glyph.xMin)
    font.setGlyphOrder(font["glyf"].glyphOrder)
    for table in font["cmap"].tables:
        table.cmap[ord(letter)] = name


for weight, ranges in WEIGHTS.items():
    name = f"NotoSans-{weight}.ttf"
    font = TTFont(Path(sys.argv[1]) / name, recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(layout_features=FEATURES, hinting=False, name_IDs=[0, 1, 2, 5, 6, 13, 14]))
    cutter.populate(unicodes=subset.parse_unicodes(ranges))
    cutter.subset(font)
    if weight == "Bold":
        add_star(font, "★", is_hollow=False)
        add_star(font, "☆", is_hollow=True)
    font.save(Path(__file__).parent / name)
