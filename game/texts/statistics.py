"""Statistieken, and erasing."""

NL: dict[str, str | tuple[str, str]] = {
    "statistics.plain": "Gewoon spel",
    "statistics.played": "Gespeeld",
    "statistics.won": "Gewonnen",
    "statistics.rate": "Percentage",
    "statistics.unaided": "Gewonnen zonder hulp",
    "statistics.streak": "Nu op rij",
    "statistics.best_streak": "Meeste op rij",
    "statistics.best_time": "Snelste tijd",
    "statistics.fewest_moves": "Minste zetten",
    "statistics.about": (
        "Een spel telt als je het wint, of als je het verlaat voor een ander. Alleen even bekijken "
        "telt niet. Records tellen alleen zonder hulp van de coach."
    ),
    "statistics.reset": "Statistieken wissen",
    "statistics.best_score": "Meeste punten",
    "statistics.balance": "Saldo",
    "statistics.unscored": (
        "Van {n} ouder spel zijn de punten niet bewaard; dat zit niet in het saldo.",
        "Van {n} oudere spellen zijn de punten niet bewaard; die zitten niet in het saldo.",
    ),
    "statistics.last": "Je laatste {n} spellen: {won}\u00a0gewonnen",
    "statistics.no_win": "Met {rules}: {played} gespeeld, nog niet gewonnen.",
    "statistics.first_win": "Je eerste overwinning!",
    "statistics.none": "Speel een spel, dan zie je hier hoe het gaat.",
    "statistics.share": "{won} van de {played} gewonnen",
    "statistics.best_times": "Je snelste tijden",
    "statistics.marks": "Van oud naar nieuw: {marks}",
    "statistics.grades": "Gewonnen per soort spel",
    "statistics.of": "{won} van de {played}",
    "statistics.months": "Gewonnen per maand",
    "statistics.short_months": "jan feb mrt apr mei jun jul aug sep okt nov dec",
    "statistics.legend": "Donker is gewonnen, licht is niet gewonnen.",
    "progress.title": "Je cijfer",
    "progress.not_yet": (
        "Speel nog {n} spel zonder hulp, dan zie je hier of je vooruitgaat.",
        "Speel nog {n} spellen zonder hulp, dan zie je hier of je vooruitgaat.",
    ),
    "progress.better": "Je gaat vooruit.",
    "progress.same": "Nog geen duidelijk verschil.",
    "progress.worse": "Het ging de laatste tijd wat minder.",
    "progress.means": (
        "Voor je laatste {n} spellen had je gemiddeld een\u00a0{later}, "
        "daarvoor een\u00a0{earlier}."
    ),
    "progress.legend": "Elke stip is een spel zonder hulp; de gele lijn is het gemiddelde.",
    "progress.habit": "Je beste leerpunt:",
    "progress.practise": "Oefen dit",
    "reset.title": "Statistieken wissen?",
    "reset.about": (
        "Al je uitslagen, cijfers en records verdwijnen. Alleen een reservekopie brengt ze terug. "
        "Je tegels blijven, en ook de spellen die nog niet uit zijn."
    ),
    "do.erase_all": "Alles wissen",
    "erase.title": "Alles wissen?",
    "erase.about": (
        "Al je spellen, statistieken en oefeningen verdwijnen. Ook je tegels, de kaartruggen die "
        "je ermee verdiend hebt en je eigen foto. Alleen een reservekopie brengt ze terug."
    ),
    "erase.yes": "Ja, alles wissen",
    "reset.no": "Nee, bewaren",
    "reset.yes": "Ja, wissen",
}

EN: dict[str, str | tuple[str, str]] = {
    "statistics.plain": "Regular game",
    "statistics.played": "Played",
    "statistics.won": "Won",
    "statistics.rate": "Win rate",
    "statistics.unaided": "Won without help",
    "statistics.streak": "Current streak",
    "statistics.best_streak": "Longest streak",
    "statistics.best_time": "Best time",
    "statistics.fewest_moves": "Fewest moves",
    "statistics.about": (
        "A game counts when you win it, or leave it for another. A mere glance does not count. "
        "Records count only without help from the coach."
    ),
    "statistics.reset": "Erase statistics",
    "statistics.best_score": "Best score",
    "statistics.balance": "Balance",
    "statistics.unscored": (
        "The score of {n} older game was not kept, so it is not in the balance.",
        "The scores of {n} older games were not kept, so they are not in the balance.",
    ),
    "statistics.last": "Your last {n} games: {won}\u00a0won",
    "statistics.no_win": "With {rules}: {played} played, and no win yet.",
    "statistics.first_win": "Your first win!",
    "statistics.none": "Play a game, and you will see here how it is going.",
    "statistics.share": "{won} of {played} won",
    "statistics.best_times": "Your best times",
    "statistics.marks": "From old to new: {marks}",
    "statistics.grades": "Won by grade",
    "statistics.of": "{won} of {played}",
    "statistics.months": "Won by month",
    "statistics.short_months": "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec",
    "statistics.legend": "Dark is won, and light is not won.",
    "progress.title": "Your mark",
    "progress.not_yet": (
        "Play {n} more game without help, and you will see here whether you are improving.",
        "Play {n} more games without help, and you will see here whether you are improving.",
    ),
    "progress.better": "You are improving.",
    "progress.same": "No clear change yet.",
    "progress.worse": "It has gone a little less well lately.",
    "progress.means": "Your last {n} games averaged {later} out of 10, and those before {earlier}.",
    "progress.legend": "Each dot is a game without help, and the yellow line is the average.",
    "progress.habit": "What to learn next:",
    "progress.practise": "Practise this",
    "reset.title": "Erase your statistics?",
    "reset.about": (
        "All your results, marks and records will be gone. Only a backup can bring them back. "
        "Your tiles stay, and so do your unfinished games."
    ),
    "do.erase_all": "Erase everything",
    "erase.title": "Erase everything?",
    "erase.about": (
        "All your games, statistics and practice will be gone. So will your tiles, the card "
        "backs that they earned and your own photo. Only a backup can bring them back."
    ),
    "erase.yes": "Yes, erase everything",
    "reset.no": "No, keep them",
    "reset.yes": "Yes, erase",
}
