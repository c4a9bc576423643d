"""How long the page takes to answer: from a click to the marked places or the new verdict on the screen, in Chromium.

Each round picks a counter, orders it to another of the places that are open to it, and takes the order back.
"""

import argparse
import json
import os
import random
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile

from playwright.sync_api import sync_playwright

CASES = {
    "airlift": "Airborne 1",
    "illegal-orders": "Rangers 1",
    "opening": "Marines 1",
    "iran-deployment": "82 Abn 1",
    "iran-turn": "173 Abn",
    "insurgency-terror": "PAC in 0807",
    "drovers": "Collie",
}
"""The examples, and the counter to pick in each. The last is a user's own game."""

# The time from the last release of the pointer until the frame after the first change of what matches.
STOPWATCH = """selector => {
    const now = () => [...document.querySelectorAll(selector)].map(one => one.textContent).join();
    const before = now();
    let start;
    const released = () => start = performance.now();
    addEventListener("pointerup", released, true);
    window.took = new Promise(done => {
        const watcher = new MutationObserver(() => {
            if (!start || now() === before) return;
            watcher.disconnect();
            removeEventListener("pointerup", released, true);
            requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
        });
        watcher.observe(document.body, {subtree: true, childList: true, attributes: true});
    });
}"""


def one_round(page, unit, chance):
    counter = page.locator(f"[data-units*='\"{unit}\"']").last
    counter.wait_for()
    page.evaluate(STOPWATCH, "#map .may, #map .maybe")
    counter.click(force=True)
    pick = page.evaluate("window.took")
    targets = page.locator(f".place.may:not(:has([data-units*='\"{unit}\"'])) > text:first-of-type")
    targets.first.wait_for()
    page.wait_for_timeout(400)
    page.evaluate(STOPWATCH, "#map .tips, #map .note")
    chance.choice(targets.all()).click(force=True)
    undo, offer = page.get_by_role("button", name="Undo", disabled=False), page.locator("#menu .offer").first
    page.wait_for_timeout(600)  # Looking for either would slow the page.
    undo.or_(offer).first.wait_for()
    if offer.is_visible():  # Several orders go there.
        offer.click()
    order = page.evaluate("window.took")
    undo.click()
    page.get_by_role("button", name="Undo", disabled=True).wait_for()
    page.wait_for_timeout(300)
    return pick, order


def spread(times):
    """The first round is told apart, since it builds the rules for that kind of order."""
    first, *rest = times
    return f"{statistics.median(rest):.0f} ({min(rest):.0f} to {max(rest):.0f}; first {first:.0f})"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("examples", nargs="*", default=list(CASES))
    parser.add_argument("--rounds", type=int, default=11)
    parser.add_argument("--seed", type=int, default=1000)
    given = parser.parse_args()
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
            print("| Example | Pick to marked places, ms | Order to verdict, ms |\n|---|---|---|")
            for example in given.examples:
                page.get_by_role("button", name=example).first.click()
                chance = random.Random(given.seed)
                rounds = [one_round(page, CASES[example], chance) for _ in range(given.rounds)]
                print(f"| {example} | {' | '.join(map(spread, zip(*rounds, strict=True)))} |", flush=True)
                page.get_by_role("button", name="Open").click()
        finally:
            server.send_signal(signal.SIGINT)


if __name__ == "__main__":
    main()
