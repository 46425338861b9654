"""Draws the app's icons from web/public/gunbai.svg. Run it after changing that drawing.

Usage: python -m tools.icons
"""

import shutil

from playwright.sync_api import sync_playwright

from tools.page import WEB

PUBLIC = WEB / "public"
# Pixels across, the fan's share of them, and the corners' radius. A system that cuts its own
# shape is given a full square, and Android may keep only a circle of 80%.
ICONS = {
    "192": (192, 0.8, "22%"),
    "512": (512, 0.8, "22%"),
    "maskable-512": (512, 0.66, "0"),
    "apple-180": (180, 0.78, "0"),
}
LACQUER = "#35271f"


def draw() -> None:
    fan = (PUBLIC / "gunbai.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, (pixels, share, radius) in ICONS.items():
            style = (
                f"box-sizing: border-box; width: {pixels}px; height: {pixels}px; display: grid;"
                f"padding: {pixels * (1 - share) / 2}px; border-radius: {radius};"
                f"background: {LACQUER}"
            )
            page.set_content(f'<div style="{style}">{fan}</div>')
            path = PUBLIC / "icons" / f"{name}.png"
            page.locator("div").screenshot(path=path, omit_background=True)


if __name__ == "__main__":
    draw()
