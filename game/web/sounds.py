"""Quiet sounds, made on the spot with Web Audio."""

import time
from collections.abc import Awaitable
from contextlib import suppress
from functools import cache
from random import uniform
from typing import Any

import js
from pyodide.ffi import JsException

from game.app.effects import Sound
from game.web import taps, tasks
from game.web.dom import to_js

_Parts = tuple[tuple[float, float, float], ...]

_TOO_LATE = 0.3  # seconds after which a sound no longer belongs to its move

# A card on felt is a puff of filtered noise: (after seconds, pitch, volume).
_PUFFS: dict[Sound, _Parts] = {
    "draw": ((0, 2600, 0.10),),
    "move": ((0, 1300, 0.16),),
    "up": ((0, 1800, 0.10),),
    "deal": tuple((0.06 * nth, 2200 - 60 * nth, 0.07) for nth in range(12)),
}
# Notes: (after seconds, hertz, volume).
_NOTES: dict[Sound, _Parts] = {
    "up": ((0.02, 880, 0.03),),
    "no": ((0, 196, 0.06),),
    "win": tuple((0.13 * n, hertz, 0.06) for n, hertz in enumerate((523, 659, 784, 1047, 1319))),
}

_due: list[tuple[Sound, float]] = []  # the last sound that had to wait, and until when it may


def play(name: Sound) -> None:
    if not hasattr(js, "AudioContext"):
        return
    audio, _ = _audio()
    if audio.state in ("interrupted", "closed"):  # on iOS, resuming may never end an interruption
        if audio.state == "interrupted":
            audio.close()
        _audio.cache_clear()
        audio, _ = _audio()
    if audio.state == "running":
        _make(name)
    else:
        # Its clock stands still, so all sounds made now would come at once when it resumes.
        _due[:] = [(name, time.monotonic() + _TOO_LATE)]
        _resume()


def _resume() -> None:
    audio, _ = _audio()
    if audio.state == "suspended":
        tasks.start(_catch_up(audio.resume()))
        taps.at_next_tap(_resume)


async def _catch_up(resumed: Awaitable[object]) -> None:
    with suppress(JsException):  # it was closed, or another app has the speaker
        await resumed
        if _due and _audio()[0].state == "running":
            name, deadline = _due.pop()
            if time.monotonic() < deadline:
                _make(name)


def _make(name: Sound) -> None:
    audio, noise = _audio()
    for after, pitch, volume in _PUFFS.get(name, ()):
        source, band = audio.createBufferSource(), audio.createBiquadFilter()
        source.buffer, band.type, band.frequency.value = noise, "bandpass", pitch
        source.connect(band)
        _fade(audio, source, band, audio.currentTime + after, volume, 0.09)
    for after, hertz, volume in _NOTES.get(name, ()):
        tone = audio.createOscillator()
        tone.frequency.value = hertz
        _fade(audio, tone, tone, audio.currentTime + after, volume, 0.6 if name == "win" else 0.2)


def _fade(audio: Any, source: Any, last: Any, start: float, volume: float, seconds: float) -> None:
    gain = audio.createGain()
    gain.gain.setValueAtTime(0, start)
    gain.gain.linearRampToValueAtTime(volume, start + 0.006)
    gain.gain.exponentialRampToValueAtTime(0.0001, start + seconds)
    last.connect(gain).connect(audio.destination)
    source.start(start)
    source.stop(start + seconds)


@cache
def _audio() -> tuple[Any, Any]:
    audio = js.AudioContext.new()
    count = int(audio.sampleRate / 10)
    noise = audio.createBuffer(1, count, audio.sampleRate)
    noise.copyToChannel(js.Float32Array.new(to_js([uniform(-1, 1) for _ in range(count)])), 0)
    return audio, noise
