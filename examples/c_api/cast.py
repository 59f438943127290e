"""Plays one cast through Creel's C API, with no window, and prints what the player would read.

    python3 cast.py game.creelpack [LIBRARY]
"""

import ctypes
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Json = dict[str, Any]
FRAMES_A_SECOND = 50


class Game:
    def __init__(self, library: str, **options: Any) -> None:
        self.creel = creel = ctypes.CDLL(library)
        creel.creel_create.restype = ctypes.c_void_p
        for function in (creel.creel_error, creel.creel_screen, creel.creel_events):
            function.restype = ctypes.c_char_p
        self.handle = ctypes.c_void_p(creel.creel_create(json.dumps(options).encode(), None))

    def close(self) -> None:
        self.creel.creel_destroy(self.handle)

    def checked(self, status: int) -> int:
        if status < 0:
            raise ValueError(self.creel.creel_error(self.handle).decode())
        return status

    def load(self, pack: bytes) -> None:
        self.checked(self.creel.creel_load(self.handle, pack, ctypes.c_size_t(len(pack))))

    def command(self, **fields: Any) -> bool:
        return self.checked(self.creel.creel_command(self.handle, json.dumps(fields).encode())) > 0

    def advance(self, seconds: float) -> None:
        self.creel.creel_advance(self.handle, ctypes.c_double(seconds))

    def events(self) -> list[Json]:
        return list(json.loads(self.creel.creel_events(self.handle)))

    def elements(self) -> Iterator[Json]:
        """All of the screen's, each before its children."""
        waiting = [json.loads(self.creel.creel_screen(self.handle))["root"]]
        while waiting:
            element = waiting.pop()
            waiting += reversed(element.get("children", []))
            yield element


def play(game: Game) -> Json:
    game.command(type="resize", width=480, height=720)
    # A career has all but the last of these, and free play the last. The first three turn its lessons off.
    for start in ("options", "hints", "back", "new_game", "pace_real", "skip", "water", "fish:", "cast"):
        buttons = [each["id"] for each in game.elements() if each["kind"] == "button" and each["id"].startswith(start)]
        if buttons:
            game.command(type="press", name=buttons[0])
    for _ in range(600 * FRAMES_A_SECOND):
        game.advance(1 / FRAMES_A_SECOND)
        for event in game.events():
            if event["type"] == "cast_ended":
                return event
    raise ValueError("The cast did not end by itself.")


def main(pack: str, library: str = "libcreel.so.0") -> None:
    game = Game(library, seed=1)
    try:
        game.load(Path(pack).read_bytes())
        print(f"The cast scored {play(game)['score']}.")
        print(" | ".join(each["words"] for each in game.elements() if each["kind"] == "text"))
    except (OSError, ValueError) as failure:
        sys.exit(str(failure))
    finally:
        game.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
