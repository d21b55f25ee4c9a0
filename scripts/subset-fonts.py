"""Cuts the built-in fonts from Noto Sans CJK. It needs Debian's fonts-noto-cjk and PyPI's fonttools."""

from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection

SOURCE = "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc"
FOLDER = Path(__file__).parent.parent / "crates/picture/fonts"
LATIN_AND_PUNCTUATION = [*range(0x20, 0x180), *range(0x2010, 0x2027), *range(0x3000, 0x3100), *range(0xFF01, 0xFFA0)]
# The family, the character set, and the last of its rows to keep: all of GB 2312, and level 1 of JIS X 0208.
FONTS = {
    "chinese.otf": ("Noto Sans CJK SC", "gb2312", 87),
    "japanese.otf": ("Noto Sans CJK JP", "euc_jp", 47),
}


def characters(encoding: str, last_row: int) -> str:
    cells = (bytes([0xA0 + row, 0xA0 + cell]) for row in range(1, last_row + 1) for cell in range(1, 95))
    return "".join(cell.decode(encoding, errors="ignore") for cell in cells)


for file, (family, encoding, last_row) in FONTS.items():
    font = next(font for font in TTCollection(SOURCE).fonts if font["name"].getDebugName(1) == family)
    subsetter = subset.Subsetter(subset.Options(layout_features=[], hinting=False))
    subsetter.populate(unicodes=LATIN_AND_PUNCTUATION, text=characters(encoding, last_row))
    subsetter.subset(font)
    # Under its own name it would hide the whole font, on a system that has that.
    for name in font["name"].names:
        if name.nameID in (1, 4, 6):
            name.string = f"Starhop-{Path(file).stem}"
    font.save(FOLDER / file)
