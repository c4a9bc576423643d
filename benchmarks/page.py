"""How long the page takes to answer: from dropping a counter to the new verdict on the screen, in Chromium."""

import json
import os
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile

from playwright.sync_api import sync_playwright

CASES = [
    ("airlift", "Airborne 1", "Kabul"),
    ("illegal-orders", "Rangers 1", "Central Asia"),
    ("opening", "Marines 1", "Pakistan"),
    ("iran-deployment", "82 Abn 1", "1507"),
    ("insurgency-terror", "PAC in 0807", "0806"),
]
ROUNDS = 9

# The time from the next release of the pointer until the frame after the first change that matches.
STOPWATCH = """selector => {
    window.took = new Promise(done => addEventListener("pointerup", () => {
        const start = performance.now(), before = document.querySelector(selector)?.textContent;
        const look = () => document.querySelector(selector)?.textContent === before
            ? requestAnimationFrame(look) : setTimeout(() => done(performance.now() - start));
        look();
    }, {once: true, capture: true}));
}"""


def timed(page, selector, target):
    page.evaluate(STOPWATCH, selector)
    target.click(force=True)
    return page.evaluate("window.took")


def measure(page, example, unit, place):
    page.get_by_role("button", name=example).first.click()
    picks, orders = [], []
    for _ in range(ROUNDS):
        counter = page.locator(f"[data-units*='\"{unit}\"']").last
        counter.wait_for()
        picks.append(timed(page, ".aiming", counter))
        orders.append(timed(page, "#map", page.locator(f'.place[data-place="{place}"] > text').first))
        page.get_by_role("button", name="Undo").click()
        page.get_by_role("button", name="Undo", disabled=True).wait_for()
        page.wait_for_timeout(500)
    print(f"| {example} | {statistics.median(picks):.0f} ms | {statistics.median(orders):.0f} ms |")
    page.get_by_role("button", name="Open").click()


def main():
    if not (chromium := os.environ.get("STAFFWORK_BROWSER") or shutil.which("chromium")):
        sys.exit("This needs Chromium: install it, or name it in STAFFWORK_BROWSER.")
    command = [sys.executable, "-m", "staffwork.cli", "serve", "--port", "0", "--json"]
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE) as server,
        sync_playwright() as playwright,
    ):
        try:
            browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-background-networking"])
            page = browser.new_page(viewport={"width": 1440, "height": 900})
            page.goto(json.loads(server.stdout.readline())["url"])
            print("| Example | Pick to marked places | Order to verdict |\n|---|---|---|")
            for case in CASES:
                measure(page, *case)
        finally:
            server.send_signal(signal.SIGINT)


if __name__ == "__main__":
    main()
