"""Listens to the window through AT-SPI while real keys play it. scripts/check-access runs this."""

import contextlib
import os
import subprocess
import sys
import time

import pyatspi
from gi.repository import GLib

program, translation = sys.argv[1:]
heard = []


def hear(event):
    with contextlib.suppress(GLib.Error):  # its widget may be gone by now
        heard.append(f"{event.source.name} | {event.source.description}")


def names_under(part):
    return [part.name] + [name for child in part if child for name in names_under(child)]


def on_screen():
    desktop = pyatspi.Registry.getDesktop(0)
    desktop.clearCache()  # Qt does not announce every new widget, so the cache can be out of date
    return names_under(desktop)


def expect(words, where):
    deadline = time.monotonic() + 30
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        found = [text for text in where() if words in text]
        if found:
            print("check-access:", found[-1])
            return
        time.sleep(0.1)
    sys.exit(f"A screen reader never got {words!r}, but only {where()}")


def press(keys):
    heard.clear()
    subprocess.run(["xdotool", "search", "--sync", "--onlyvisible", "--name", "^Statewalk",
                    "windowactivate", "--sync", "sleep", "0.3"], check=True)
    subprocess.run(["xdotool", "key", *keys.split()], check=True)


@contextlib.contextmanager
def window(**settings):
    with subprocess.Popen([program, "tiles"], env=os.environ | settings) as process:
        try:
            yield
        finally:
            process.terminate()


pyatspi.Registry.registerEventListener(hear, "object:property-change", "object:state-changed:focused")
with window():
    expect("Tile 8, row 1, column 2", on_screen)
    press("Left")
    expect("Move 1: Slide 8 left", lambda: heard)
    expect("Tile 8, row 1, column 1", on_screen)
    press("ctrl+2")
    expect("Press Watch to grow its tree", lambda: heard)
    press("period")
    expect("Node 1 is the start", lambda: heard)
    press("alt+l 1")
    expect("Here are eight tiles and a gap", lambda: heard)
with window(STATEWALK_TRANSLATION=translation):
    expect("Tileö 8, rowö 1, columnöö 2", on_screen)
    expect("Shuffleöö", on_screen)
    press("alt+l 1")
    expect("Slideöö a tileö", on_screen)
