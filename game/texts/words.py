"""Puts cards, piles and moves into the player's language."""

import re

from game.engine.cards import COLUMNS, DECK, FOUNDATIONS, RANKS, STOCK, WASTE, Card, Pile
from game.engine.notation import DRAW, RECYCLE, Move, parts
from game.engine.position import Position
from game.texts import Texts

_KING = re.compile(r"\b[Kk]oning(en)?\b")
_AS_HEER = {"koning": "heer", "koningen": "heren", "Koning": "Heer", "Koningen": "Heren"}


class Words:
    """The texts of one language, and the names of cards, piles and moves in it."""

    def __init__(self, lang: str, *, dutch_letters: bool = False) -> None:
        self.lang, self.other_lang = lang, "en" if lang == "nl" else "nl"
        self._texts, self._dutch_letters = Texts(lang), dutch_letters
        ranks = dict(zip(RANKS, self.say("ranks").split(), strict=True))
        self.cards = {card: self.say(f"card.{card[1]}", rank=ranks[card[0]]) for card in DECK}

    def say(self, key: str, /, **values: object) -> str:
        text = self._texts[key]
        if isinstance(text, tuple):
            text = text[values["n"] != 1]
        if self._dutch_letters:  # a card that shows H is a heer
            text = _KING.sub(lambda found: _AS_HEER[found[0]], text)
        return text.format_map(values)

    def pile(self, pile: Pile) -> str:
        if pile in (STOCK, WASTE):
            return self.say(f"pile.{pile}")
        return self.say("pile.column" if pile in COLUMNS else "pile.foundation", number=pile[1])

    def pile_label(self, position: Position, pile: Pile) -> str:
        name, count, closed = self.pile(pile), len(position.cards(pile)), position.closed_in(pile)
        if pile == STOCK and not count and position.waste:
            return self.say("label.recycle" if position.has_pass_left else "label.spent", pile=name)
        if not count:
            return self.say("label.empty", pile=name)
        if closed and pile in COLUMNS:
            return self.say("label.column", pile=name, n=closed, open=count - closed)
        return self.say("label.cards", pile=name, n=count)

    def card_label(self, position: Position, pile: Pile, index: int) -> str:
        """For an open card. It says how many closed cards lie beneath, never which."""
        cards, closed = position.cards(pile), position.closed_in(pile)
        label = f"{self.cards[cards[index]]}, {self.pile(pile)}"
        if pile in FOUNDATIONS or not index:
            return label
        if index == closed:
            return f"{label}, {self.say('label.on_closed', n=closed)}"
        shown = position.rules.draw - 1 if pile == WASTE else 1
        beneath = [self.cards[card] for card in reversed(cards[max(0, index - shown) : index])]
        return f"{label}, {self.say('label.on', cards=', '.join(beneath))}" if beneath else label

    def place(self, position: Position, move: Move) -> str:
        """Where a card goes, by the card that it lands on wherever there is one."""
        card, target = parts(move)
        if target in FOUNDATIONS:
            return self.say("place.foundation")
        if under := position.top(target):
            place = self.say("place.card", card=self.cards[under])
        elif position.columns.count(()) > 1:
            place = self.say("place.empty", pile=self.pile(target))
        else:
            place = self.say("place.only_empty")
        comes_down = position.find(card)[0] in FOUNDATIONS
        return self.say("place.back", place=place) if comes_down else place

    def move(self, position: Position, move: Move) -> str:
        """A move that is about to be made in `position`."""
        if move in (DRAW, RECYCLE):
            return self.say(f"move.{move}", n=min(position.rules.draw, len(position.stock)))
        return f"{self.cards[parts(move)[0]]} {self.place(position, move)}"

    def made(self, before: Position, move: Move) -> str:
        """What a player who cannot see the table needs to hear of a move."""
        if move == RECYCLE:
            return self.say("made.recycle")
        if move == DRAW:
            count = before.rules.draw
            drawn = self.say("made.draw", card=self.cards[before.stock[-count:][0]])
            return drawn if len(before.stock) > count else f"{drawn} {self.say('made.last')}"
        told = f"{sentence(self.move(before, move))}."
        source, index = before.find(parts(move)[0])
        beneath: Card | None = before.cards(source)[index - 1] if index else None
        if beneath and source == WASTE:
            return f"{told} {self.say('made.waste', card=self.cards[beneath])}"
        if beneath and index == before.closed_in(source):
            return f"{told} {self.say('made.turned', card=self.cards[beneath])}"
        return told

    def mark(self, mark: float) -> str:
        return f"{round(mark, 1):g}".replace(".", "," if self.lang == "nl" else ".")

    def score(self, points: int) -> str:
        return self.say("status.score", n=points).replace("-", "\u2212")


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def duration(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
