"""The open questions of an easier game, called *races*, and the rulings that a real line gives.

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
Ruling = tuple[Rule, int]  # a rule and its card
Race = tuple[Ruling, Ruling]  # what happened in the easier game, and the other ruling
Rulings = dict[Rule, int]  # each rule with all its cards
