"""The open questions of an easier game, called *races*, and the answers that a real line gives.

| Race | Rule | Its card |
|---|---|---|
| Two twins, or kings, want one place | `-card` leaves home only after | the rival has left |
| A card wants a parent whose suit goes up | `-card` leaves home only after | that card is up |
| | `card` first goes up only after | the child has left |
| Later triples depend on a stock card | `("by", n)`: with at most n recycles | it is taken |
| | `("after", n)`: with at most n recycles | it is not taken |
"""

from typing import Literal

Rule = int | tuple[Literal["by", "after"], int]
Answer = tuple[Rule, int]  # a rule and its card
Race = tuple[Answer, Answer]  # what happened in the easier game, and the other answer
Answers = dict[Rule, int]  # each rule with all its cards
