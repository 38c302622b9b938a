"""What the loading screen says. The build puts these in the page, since Python is not up yet.

A failure has a heading under its own name, and advice under that name with "_advice".
"""

NL = {
    "description": "Rustig een kaartje leggen: patience zonder reclame, ook zonder internet.",
    "loading": "Het spel wordt opgehaald…",
    "starting": "De kaarten worden geschud…",
    "retry": "Opnieuw proberen",
    "download": "Het spel kon niet worden opgehaald",
    "download_advice": (
        "Controleer de internetverbinding en probeer het opnieuw. Je bewaarde spel blijft staan."
    ),
    "stalled": "Het laden duurt erg lang",
    "stalled_advice": (
        "De verbinding is traag of weggevallen. Wacht nog even of probeer het opnieuw. "
        "Je bewaarde spel blijft staan."
    ),
    "crash": "Het spel kon niet starten",
    "crash_advice": (
        "Probeer het opnieuw. Helpt dat niet, sluit dan andere tabbladen of probeer het later "
        "nog eens. Je bewaarde spel blijft staan."
    ),
    "old": "Deze browser is te oud voor het spel",
    "old_advice": (
        "Werk je browser of je apparaat bij. Het spel werkt vanaf Safari 16.4 (iPadOS 16.4), "
        "Chrome 112 en Firefox 114, als WebAssembly niet is uitgezet."
    ),
    "disk": "Het spel start niet vanuit een bestand",
    "disk_advice": (
        "Typ in de map van het spel de opdracht “python3 -m tools serve” (na installatie: "
        "“klondike play”) en open het adres dat dan verschijnt."
    ),
    "noscript": "JavaScript staat uit",
    "noscript_advice": (
        "Zet JavaScript aan in de instellingen van je browser en laad de pagina opnieuw."
    ),
}

EN = {
    "description": "A quiet game of solitaire without adverts, which works offline too.",
    "loading": "Fetching the game…",
    "starting": "Shuffling the cards…",
    "retry": "Try again",
    "download": "The game could not be fetched",
    "download_advice": "Check your internet connection and try again. Your saved game is kept.",
    "stalled": "Loading is taking very long",
    "stalled_advice": (
        "The connection is slow or gone. Wait a little longer or try again. "
        "Your saved game is kept."
    ),
    "crash": "The game could not start",
    "crash_advice": (
        "Try again. If that does not help, close other tabs or come back later. "
        "Your saved game is kept."
    ),
    "old": "This browser is too old for the game",
    "old_advice": (
        "Update your browser or your device. The game works from Safari 16.4 (iPadOS 16.4), "
        "Chrome 112 and Firefox 114, unless WebAssembly is switched off."
    ),
    "disk": "The game does not start from a file",
    "disk_advice": (
        "In the game's folder, run “python3 -m tools serve” (once installed: “klondike play”) "
        "and open the address that it prints."
    ),
    "noscript": "JavaScript is switched off",
    "noscript_advice": "Switch JavaScript on in your browser's settings and reload the page.",
}
