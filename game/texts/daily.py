"""The daily deal: its calendar, the tiles and the wall. `|` parts the twelve months."""

NL: dict[str, str | tuple[str, str]] = {
    "calendar.weekdays": "ma di wo do vr za zo",
    "calendar.won_by_player": "{date}, gewonnen",
    "calendar.won_by_coach": "{date}, uitgespeeld door de coach",
    "calendar.earlier": "Vorige maand",
    "calendar.later": "Volgende maand",
    "calendar.today": "Speel het spel van vandaag",
    "calendar.about": "Voor iedereen hetzelfde spel, en altijd te winnen. Inhalen mag.",
    "calendar.done": "Het spel van vandaag is uit. Morgen ligt er een nieuw klaar.",
    "calendar.run": "{n} dagen op rij gewonnen",
    "tile.names": (
        "De schaatser|Aan de gracht|Het lammetje|Tulpen|De ooievaar|De tjalk|De vuurtoren|"
        "In de wei|De fruitmand|De uil|De zwaan|Winternacht"
    ),
    "tile.sayings": (
        "Een goed begin is het halve werk|Geduld is een schone zaak|Na regen komt zonneschijn|Wie "
        "niet waagt, die niet wint|Oefening baart kunst|Komt tijd, komt raad|Haastige spoed is "
        "zelden goed|De aanhouder wint|Alle beetjes helpen|Wie zoekt, die vindt|Waar een wil is, "
        "is een weg|Eind goed, al goed"
    ),
    "tile.of_month": "De tegel van {month}",
    "tile.blank": "Win een dag, en er komt een stukje bij. Na {of} dagen zie je wat het is.",
    "tile.painted": (
        "Het eerste van de {of} stukjes is geschilderd.",
        "{n} van de {of} stukjes zijn geschilderd.",
    ),
    "tile.whole": (
        "De tegel is af. Nog {n} dag voor de hoekjes.",
        "De tegel is af. Nog {n} dagen voor de hoekjes.",
    ),
    "tile.full": "De hele maand gewonnen!",
    "tile.by_coach": "Grijs is van de coach. Win je die dag zelf, dan wordt het blauw.",
    "tile.as_back": "Op mijn kaarten",
    "tile.is_back": "Deze tegel staat achter op je kaarten.",
    "wall.title": "Tegelwand",
    "wall.about": "Elke maand heeft zijn eigen tegel. Tik erop om dagen in te halen.",
}

EN: dict[str, str | tuple[str, str]] = {
    "calendar.weekdays": "Mo Tu We Th Fr Sa Su",
    "calendar.won_by_player": "{date}, won",
    "calendar.won_by_coach": "{date}, finished by the coach",
    "calendar.earlier": "Previous month",
    "calendar.later": "Next month",
    "calendar.today": "Play today's deal",
    "calendar.about": "The same deal for everyone, and always winnable. You may catch up.",
    "calendar.done": "Today's deal is won. There will be a new one tomorrow.",
    "calendar.run": "{n} days won in a row",
    "tile.names": (
        "The skater|On the canal|The lamb|Tulips|The stork|The sailing barge|The lighthouse|"
        "In the meadow|The fruit basket|The owl|The swan|Winter night"
    ),
    "tile.sayings": (
        "Well begun is half done|Patience is a virtue|After rain comes sunshine|Nothing ventured, "
        "nothing gained|Practice makes perfect|All in good time|More haste, less speed|Slow and "
        "steady wins the race|Every little helps|Seek and you shall find|Where there's a will, "
        "there's a way|All's well that ends well"
    ),
    "tile.of_month": "The tile of {month}",
    "tile.blank": "Each day that you win paints a part. After {of} days you will see what it is.",
    "tile.painted": ("The first of {of} parts is painted.", "{n} of {of} parts are painted."),
    "tile.whole": (
        "The tile is whole. {n} more day for its corners.",
        "The tile is whole. {n} more days for its corners.",
    ),
    "tile.full": "The whole month won!",
    "tile.by_coach": "Grey is the coach's. Win that day yourself, and it turns blue.",
    "tile.as_back": "On my cards",
    "tile.is_back": "This tile is on the back of your cards.",
    "wall.title": "Wall of tiles",
    "wall.about": "Each month has a tile of its own. Tap it to catch up on its days.",
}
