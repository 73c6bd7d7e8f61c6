"""The HTML report in headless Chromium. ci/browser-test.sh runs it; a user's tests do not."""

import base64
import os
import re
import shutil
from pathlib import Path

import pytest
from harness import BUILD, run
from selenium import webdriver
from selenium.webdriver.chrome.service import Service

FAILING = (
    "sweep --solver snake --solver off-grid --solver corner-only --solver nearest "
    "--solver floor --domain all --domain hard --domain uniform --samples 1e5"
)


@pytest.fixture
def browser():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in (
        "headless",
        "disable-gpu",
        "disable-quic",
        "no-first-run",
        "disable-sync",
        "disable-background-networking",
        "disable-component-update",
    ):
        options.add_argument(f"--{flag}")
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    # The socket that Chromium makes in TMPDIR needs a short path.
    service = Service(shutil.which("chromedriver"), env={**os.environ, "TMPDIR": "/tmp"})
    with webdriver.Chrome(service=service, options=options) as driver:
        yield driver


def luminance(colour):
    red, green, blue = ((int(part) / 255) ** 2.2 for part in re.findall(r"\d+", colour)[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize(
    "width, scheme, vision",
    [(1200, "light", "none"), (360, "dark", "none"), (360, "light", "achromatopsia")],
)
def test_the_report_is_readable(browser, width, scheme, vision):
    run(FAILING, "--html report.html", code=1)
    ask = browser.execute_cdp_cmd
    ask(
        "Emulation.setDeviceMetricsOverride",
        {"width": width, "height": 740, "deviceScaleFactor": 1, "mobile": width < 600},
    )
    ask(
        "Emulation.setEmulatedMedia",
        {"features": [{"name": "prefers-color-scheme", "value": scheme}]},
    )
    ask("Emulation.setEmulatedVisionDeficiency", {"type": vision})
    browser.get(Path("report.html").resolve().as_uri())
    page = browser.execute_script(
        """
        const all = query => [...document.querySelectorAll(query)];
        const box = element => element.getBoundingClientRect();
        return {
          width: document.documentElement.scrollWidth,
          height: document.documentElement.scrollHeight,
          fetched: performance.getEntriesByType("resource").length,
          verdict: all("h1")[0].innerText,
          verdictBottom: box(all("h1")[0]).bottom,
          pictureWidths: all("svg").map(picture => box(picture).width),
          clipped: all("svg text").filter(text => {
            const outer = box(text.ownerSVGElement), inner = box(text);
            return inner.left < outer.left - 1 || inner.right > outer.right + 1 ||
                   inner.top < outer.top - 1 || inner.bottom > outer.bottom + 1;
          }).map(text => text.textContent),
          paper: getComputedStyle(document.body).backgroundColor,
          inks: [...new Set(all("h1, h3, td, th, dt, li, pre, figcaption")
                    .map(element => getComputedStyle(element).color))],
        };"""
    )
    shot = ask(
        "Page.captureScreenshot",
        {
            "captureBeyondViewport": True,
            "clip": {"x": 0, "y": 0, "width": width, "height": page["height"], "scale": 1},
        },
    )
    (BUILD / f"report-{width}-{scheme}-{vision}.png").write_bytes(base64.b64decode(shot["data"]))

    assert page["width"] <= width and page["fetched"] == 0 and page["clipped"] == []
    assert page["verdict"].startswith("FAIL") and page["verdictBottom"] < 740
    assert len(page["pictureWidths"]) == 11 and min(page["pictureWidths"]) > 300
    assert (luminance(page["paper"]) < 0.1) == (scheme == "dark")
    for ink in page["inks"]:
        darker, lighter = sorted([luminance(ink), luminance(page["paper"])])
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, ink
