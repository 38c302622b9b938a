"""The backup, and the photo on the cards."""

NL: dict[str, str | tuple[str, str]] = {
    "backup.about": (
        "Eén bestand met je spellen, je instellingen en je statistieken. Zo neem je alles mee "
        "naar een ander apparaat of naar je beginscherm."
    ),
    "backup.export": "Kopie opslaan",
    "backup.import": "Kopie terugzetten",
    "backup.merges": "Terugzetten vult aan wat hier nog niet staat; geen spel telt dubbel.",
    "backup.done": "De kopie is teruggezet.",
    "backup.too_large": "‘{name}’ is te groot: een reservekopie is hoogstens {megabytes} MB.",
    "backup.foreign": "‘{name}’ is geen reservekopie van Patience.",
    "backup.damaged": "‘{name}’ is beschadigd.",
    "backup.newer": "‘{name}’ komt van een nieuwere versie. Laad Patience opnieuw, met internet.",
    "backup.unchanged": "Er is niets veranderd.",
    "backup.saved": "De kopie is opgeslagen.",
    "backup.question": "Kopie terugzetten?",
    "backup.adds": "Uit ‘{name}’ komt erbij:",
    "backup.nothing_new": "Alle spellen uit ‘{name}’ staan hier al.",
    "backup.unfinished": ("{n} spel om verder te spelen", "{n} spellen om verder te spelen"),
    "backup.results": ("{n} uitslag", "{n} uitslagen"),
    "backup.others": (
        "{n} spel dat is vastgelopen of alleen even bekeken",
        "{n} spellen die zijn vastgelopen of alleen even bekeken",
    ),
    "backup.further": (
        "hoe het verderging met {n} spel dat hier al staat",
        "hoe het verderging met {n} spellen die hier al staan",
    ),
    "backup.logs": "je cijfers en wat je geoefend hebt",
    "backup.past_limit": (
        "Je hebt dan meer dan {n} spellen die nog niet uit zijn. Laat je daarna een spel liggen, "
        "dan kunnen de zetten van één oud spel verdwijnen. De uitslag blijft."
    ),
    "backup.photo": "je foto voor op de kaarten",
    "backup.settings": "de instellingen",
    "backup.keeps": "Wat je hier al hebt, blijft staan.",
    "backup.keeps_settings": (
        "Wat je hier al hebt, blijft staan. Ook je instellingen, tenzij je die uit de kopie wilt."
    ),
    "backup.restore": "Ja, terugzetten",
    "backup.with_settings": "Ja, en ook de instellingen",
    "backup.cancel": "Nee, laat maar",
    "backup.thousands": ".",
    "backup.too_many": (
        "In ‘{name}’ staat te veel: een reservekopie heeft hoogstens {results} uitslagen en "
        "{games} bewaarde spellen."
    ),
    "backup.too_long": "In ‘{name}’ staan te veel zetten: er kunnen er {moves} in één spel.",
    "backup.no_room": "‘{name}’ past er niet bij: de opslag van je browser is vol of staat uit.",
    "back.photo": "Je eigen foto",
    "photo.pick": "Eigen foto kiezen",
    "photo.other": "Andere foto",
    "photo.remove": "Foto weghalen",
    "photo.done": "Je foto staat op de kaarten. Hij blijft op dit apparaat.",
    "photo.removed": "De foto is weggehaald.",
    "photo.too_large": "‘{name}’ is te groot. Kies een foto van hoogstens {megabytes} MB.",
    "photo.unreadable": "‘{name}’ is geen foto die hier opengaat. Kies een JPEG of een PNG.",
    "photo.heic": (
        "‘{name}’ is een HEIC-foto, en die kan deze browser niet openen. Bewaar hem als JPEG, of "
        "maak er een schermafbeelding van."
    ),
    "photo.no_room": "De foto past er niet bij: de opslag van je browser is vol of staat uit.",
    "trouble.photo_gone": (
        "De opslag van je browser is vol. Je foto is van de kaarten gehaald, zodat er plaats is "
        "voor je spellen."
    ),
    "stored.photo": "je foto",
}

EN: dict[str, str | tuple[str, str]] = {
    "backup.about": (
        "One file with your games, your settings and your statistics. Use it to take everything "
        "to another device or to your home screen."
    ),
    "backup.export": "Save a backup",
    "backup.import": "Restore a backup",
    "backup.merges": "Restoring adds what is missing here; no game counts twice.",
    "backup.done": "The backup is restored.",
    "backup.too_large": "‘{name}’ is too large: a backup is at most {megabytes} MB.",
    "backup.foreign": "‘{name}’ is not a Patience backup.",
    "backup.damaged": "‘{name}’ is damaged.",
    "backup.newer": "‘{name}’ comes from a newer version. Reload Patience while online.",
    "backup.unchanged": "Nothing has changed.",
    "backup.saved": "The backup is saved.",
    "backup.question": "Restore this backup?",
    "backup.adds": "From ‘{name}’ this will be added:",
    "backup.nothing_new": "All the games in ‘{name}’ are here already.",
    "backup.unfinished": ("{n} game to carry on with", "{n} games to carry on with"),
    "backup.results": ("{n} result", "{n} results"),
    "backup.others": (
        "{n} game that is stuck or was only glanced at",
        "{n} games that are stuck or were only glanced at",
    ),
    "backup.further": (
        "the later moves of {n} game that is here already",
        "the later moves of {n} games that are here already",
    ),
    "backup.logs": "your marks and what you have practised",
    "backup.past_limit": (
        "You will then have over {n} unfinished games. For each game that you leave after that, "
        "the moves of one old game may go. Its result stays."
    ),
    "backup.photo": "your photo for the cards",
    "backup.settings": "the settings",
    "backup.keeps": "What you have here stays.",
    "backup.keeps_settings": (
        "What you have here stays. So do your settings, unless you want those of the backup."
    ),
    "backup.restore": "Yes, restore",
    "backup.with_settings": "Yes, and its settings too",
    "backup.cancel": "No, leave it",
    "backup.thousands": ",",
    "backup.too_many": (
        "‘{name}’ has too much in it: a backup has at most {results} results and {games} kept "
        "games."
    ),
    "backup.too_long": "‘{name}’ has too many moves: there can be {moves} in one game.",
    "backup.no_room": (
        "There is no room for ‘{name}’: your browser's storage is full or switched off."
    ),
    "back.photo": "Your own photo",
    "photo.pick": "Use your own photo",
    "photo.other": "Another photo",
    "photo.remove": "Remove photo",
    "photo.done": "Your photo is on the cards. It stays on this device.",
    "photo.removed": "The photo is removed.",
    "photo.too_large": "‘{name}’ is too large. Choose a photo of at most {megabytes} MB.",
    "photo.unreadable": "‘{name}’ is not a picture that opens here. Choose a JPEG or a PNG.",
    "photo.heic": (
        "‘{name}’ is a HEIC photo, which this browser cannot open. Save it as a JPEG, or take a "
        "screenshot of it."
    ),
    "photo.no_room": "There is no room for the photo: your browser's storage is full or off.",
    "trouble.photo_gone": (
        "Your browser's storage is full. Your photo has been taken off the cards, to make room for "
        "your games."
    ),
    "stored.photo": "your photo",
}
