"""The lessons, and the story that a review tells. A `why` names the cards of its `Reason`."""

NL: dict[str, str | tuple[str, str]] = {
    "lesson.biggest_pile": "De grootste stapel eerst",
    "lesson.table_first": "Eerst de kaarten op tafel",
    "lesson.right_card": "Kies de goede van twee",
    "lesson.not_up_early": "Niet te vroeg naar boven",
    "lesson.leave_in_stock": "Laat liggen tot je hem nodig hebt",
    "lesson.empty_column": "Een leeg vak is voor een koning",
    "lesson.take_down": "Haal een kaart terug",
    "lesson.split_run": "Splits een reeks",
    "lesson.count_threes": "Tel de drietallen",
    "lesson.look_first": "Eerst kijken, dan kiezen",
    "habit.biggest_pile": (
        "Kun je op meer plekken een kaart openleggen? Kies dan de kolom met de meeste dichte "
        "kaarten."
    ),
    "habit.table_first": (
        "Kijk eerst of er op tafel een dichte kaart open kan. Geef die plek niet aan een kaart die "
        "je net omdraaide."
    ),
    "habit.right_card": (
        "Passen twee kaarten op één plek, kijk dan verder. Kies de koning waar een vrouw op wacht, "
        "en anders de kaart die nog lang niet naar boven kan."
    ),
    "habit.not_up_early": (
        "Houd een kaart op tafel zolang er nog een kaart op moet, tenzij er een dichte kaart door "
        "opengaat."
    ),
    "habit.leave_in_stock": (
        "Leg een omgedraaide kaart pas op tafel als je er een dichte kaart mee openkrijgt, of als "
        "je anders niet verder kunt."
    ),
    "habit.empty_column": (
        "Maak een vak pas leeg als er een koning klaarligt, het liefst een die op dichte kaarten "
        "ligt."
    ),
    "habit.take_down": (
        "Een kaart die boven ligt, mag terug. Doe dat als er een kaart op past die op dichte "
        "kaarten ligt."
    ),
    "habit.split_run": (
        "Je mag ook een deel van een reeks verplaatsen. Doe dat als de kaart eronder naar boven "
        "kan."
    ),
    "habit.count_threes": (
        "Elke kaart die je neemt, ook een aas, verschuift de drietallen erna. Kun je er meer "
        "gebruiken, neem dan eerst de achterste."
    ),
    "habit.look_first": (
        "Draai eerst alle kaarten een keer om, en kies dan de kaart waarmee je een dichte kaart "
        "openkrijgt."
    ),
    "why.biggest_pile.fewer": "onder {a} liggen {n} dichte kaarten, onder {b} maar {m}.",
    "why.biggest_pile.none": (
        "onder {a} ligt een dichte kaart, onder {b} niet.",
        "onder {a} liggen {n} dichte kaarten, onder {b} geen.",
    ),
    "why.table_first.rival": "{b} neemt de plek in van {a}, waarmee een dichte kaart open kan.",
    "why.table_first.column": "{b} neemt de plek in van {a}, die een vak leeg kan maken.",
    "why.table_first.ready": "met {a} gaat er meteen een dichte kaart open, en {b} kan wachten.",
    "why.right_card.king": "{c} past wel op {a}, maar niet op {b}.",
    "why.right_card.child": "na {a} kan {c} verder, na {b} niet.",
    "why.right_card.nearer": "{a} heeft de plek harder nodig, want {b} kan eerder naar boven.",
    "why.right_card.due": "{a} heeft de plek harder nodig, want {b} kan al naar boven.",
    "why.not_up_early.carries": "{a} is op tafel nog nodig: {b} kan erop.",
    "why.not_up_early.waiting": (
        "{a} kan op tafel nog van pas komen: {b} past erop, en kan nu nergens anders heen."
    ),
    "why.leave_in_stock.place": (
        "{a} helpt nu geen dichte kaart open, en kan blijven liggen. Zo houd je de plek op {b} "
        "vrij."
    ),
    "why.leave_in_stock.taken": "{a} kan beter wachten: de plek op {b} is nodig voor {c}.",
    "why.leave_in_stock.covers": "{a} kan beter wachten: eerst moet {b} naar boven.",
    "why.leave_in_stock.column": (
        "{a} helpt nu geen dichte kaart open, en kan blijven liggen. Zo houd je het lege vak vrij."
    ),
    "why.empty_column.no_king": (
        "{a} bezet de plek op {b}, en op tafel wacht geen koning op het lege vak."
    ),
    "why.empty_column.for_king": (
        "als {a} weg is, kan {b} naar het lege vak en gaat er een dichte kaart open."
    ),
    "why.take_down.carries": "als je {a} terughaalt, kan {b} erop.",
    "why.split_run.frees": "als je de reeks bij {a} splitst, kan {b} naar boven.",
    "why.count_threes.lost": (
        "als je {b} neemt, verschuiven de drietallen en komt {a} niet meer bovenop."
    ),
    "why.count_threes.passed": "{a} komt in de volgende ronde niet meer bovenop.",
    "why.count_threes.gained": "als je eerst {b} neemt, komt {a} bovenop.",
    "why.look_first.unseen": (
        "{a} kan wachten: één kaart had je nog niet omgedraaid.",
        "{a} kan wachten: {n} kaarten had je nog niet omgedraaid.",
    ),
    "story.first_won": "Gewonnen.",
    "story.first_lost": "Na zet {move} was het niet meer te winnen.",
    "story.first_winnable": "De laatste stand is nog te winnen.",
    "story.well_played": "Goed gespeeld, en gewonnen.",
    "story.won": "Gewonnen, al kon zet {move}, {made}, beter.",
    "story.won_helped": "Samen gewonnen.",
    "story.never_winnable": "Dit spel was vanaf het begin niet te winnen. Het ligt niet aan jou.",
    "story.bad_luck": (
        "Je had pech. Na zet {move}, {made}, was het niet meer te winnen. Dat kon je niet weten."
    ),
    "story.more_in_it": "Er zat meer in. Tot zet {move}, {made}, kon je winnen.",
    "story.more_somewhere": "Er zat meer in. Dit spel was te winnen.",
    "story.lost": "Na zet {move}, {made}, was het niet meer te winnen.",
    "story.lost_somewhere": (
        "Dit spel is niet meer te winnen. Waar het misging, weet ik niet zeker."
    ),
    "story.gave_up": "Toen je stopte, was dit spel nog te winnen.",
    "story.in_progress": "Dit spel is nog te winnen.",
    "story.unproven": "Of dit spel nog te winnen is, weet ik niet.",
    "story.coach_wins": "Ik win dit spel zonder te spieken.",
    "story.coach_loses": "Zonder te spieken verlies ik dit spel.",
    "story.coach_loses_too": "Zonder te spieken verlies ik dit spel ook.",
    "story.habit": "Je beste leerpunt: {lesson}.",
    "story.habit_late": "In dit spel maakte dat weinig meer uit, in een volgend spel wel.",
    "story.mark": "Je cijfer: {mark}.",
    "story.mark_helped": "Je cijfer, met hulp: {mark}.",
    "story.mark_means": (
        "Het gaat over je keuzes, niet over je geluk. Een 10 is zo goed als de coach."
    ),
    "story.title.mistake": "Zet {move}: het kon beter",
    "story.title.inaccuracy": "Zet {move}: het kon iets beter",
    "story.title.bad_luck": "Zet {move}: pech",
    "story.title.turning_point": "Zet {move}: hier ging het mis",
    "story.title.lost_by": "Zet {move}: niet meer te winnen",
    "story.title.good_find": "Zet {move}: sterk",
    "story.title.way_on": "Zo kon het verder",
    "story.ask": "Hier was een betere zet. Zie je die?",
    "story.ask_way_on": "Hier kon je nog verder. Zie je hoe?",
    "story.made": "Je legde {move}.",
    "story.made_tap": "Je draaide verder.",
    "story.found": "Goed gezien: {move}.",
    "story.better": "Beter was {move}.",
    "story.better_two": "Beter was {first}, en dan {then}.",
    "story.better_later": "Beter was eerst {first}, en later {then}.",
    "story.better_look": "Je had beter eerst verder kunnen draaien.",
    "story.on": "Dit kon nog: {move}.",
    "story.on_later": "Dit kon nog: {move}, en later {then}.",
    "story.on_look": "Je had nog niet alle kaarten omgedraaid.",
    "story.cost": "Dat scheelde zo'n {points}% winkans.",
    "story.sound": "Met de zet was niets mis: wat je niet kon zien, lag verkeerd.",
    "story.loses": "Daarna was het niet meer te winnen.",
    "story.no_better": "Zonder spieken had ik het hier ook niet geweten.",
    "story.lost_by": "Daarna was het spel niet meer te winnen, en misschien al eerder niet.",
    "story.sound_loss": (
        "Na zet {move}, {made}, was het niet meer te winnen. Die zet was goed, andere konden beter."
    ),
    "story.coach_is_luckier": "Ik gok anders en heb meer geluk: ik win dit spel.",
    "story.better_look_then": "Je had beter eerst verder kunnen draaien, en dan {then}.",
    "story.blocked": "Daarna blijft {card} vastzitten onder {cover}.",
    "story.out_of_reach": "Daarna raakt {card} buiten bereik.",
    "story.spoilt": "Daarna kan {card} niet meer {place}.",
    "story.too_soon": "{card} moet later pas, of ergens anders heen.",
    "story.covers": "Daarna is de plek op {card} bezet.",
    "story.gone_up": "{card} kan op tafel dan geen kaart meer dragen.",
    "story.fills": "Daarna heb je een leeg vak minder.",
    "story.cost_all": "Dat scheelde de volle 100% winkans.",
    "story.shifts": "Daardoor verschuiven de drietallen, en komen er andere kaarten bovenop.",
    "story.earlier": "Zet {move}, {made}, kon beter. Na zet {lost} was het niet meer te winnen.",
    "try.good": "Dat is een goede zet.",
    "try.idle": "Dat kan geen kwaad.",
    "try.lucky": "Dat is een gok, maar met deze kaarten kun je zo nog winnen.",
    "try.lost_already": "Daar is niets mis mee, maar het spel was al verloren.",
    "try.worse": "Dat kost zo'n {points}% winkans.",
    "try.loses": "Zo kun je niet meer winnen.",
    "try.best_bet": "Op wat je ziet is dit een goede zet. Maar met deze kaarten verlies je ermee.",
}

EN: dict[str, str | tuple[str, str]] = {
    "lesson.biggest_pile": "The biggest pile first",
    "lesson.table_first": "The table before the stock",
    "lesson.right_card": "Pick the right one of two",
    "lesson.not_up_early": "Not up too early",
    "lesson.leave_in_stock": "Leave it until you need it",
    "lesson.empty_column": "An empty column is for a king",
    "lesson.take_down": "Take a card back down",
    "lesson.split_run": "Split a run",
    "lesson.count_threes": "Count the threes",
    "lesson.look_first": "Look first, then choose",
    "habit.biggest_pile": (
        "Can you turn up a card in more than one place? Then pick the column with the most closed "
        "cards."
    ),
    "habit.table_first": (
        "First see whether the table lets you turn up a card. Do not let a stock card take that "
        "place."
    ),
    "habit.right_card": (
        "When two cards fit one place, look further. Pick the king that a queen is waiting for, or "
        "else the card that is furthest from going up."
    ),
    "habit.not_up_early": (
        "Keep a card on the table while another still needs it, unless moving it turns up a card."
    ),
    "habit.leave_in_stock": (
        "Put a stock card on the table only when it helps to turn up a card, or when nothing else "
        "gets you further."
    ),
    "habit.empty_column": (
        "Empty a column only when a king is ready for it, at best one that lies on closed cards."
    ),
    "habit.take_down": (
        "A card may come back from the foundation. Do that when it can carry a card that lies on "
        "closed ones."
    ),
    "habit.split_run": "You may move part of a run. Do that when the card beneath it can go up.",
    "habit.count_threes": (
        "Each card that you take from the stock, even an ace, shifts the threes behind it. If you "
        "can use several, take the last one first."
    ),
    "habit.look_first": (
        "Go through the whole stock first, and then pick the card that lets you turn one up."
    ),
    "why.biggest_pile.fewer": "the {a} lies on {n} closed cards, the {b} on only {m}.",
    "why.biggest_pile.none": (
        "the {a} lies on a closed card, and the {b} does not.",
        "the {a} lies on {n} closed cards, the {b} on none.",
    ),
    "why.table_first.rival": (
        "the {b} from the stock takes the place of the {a}, which can turn up a card."
    ),
    "why.table_first.column": (
        "the {b} from the stock takes the place of the {a}, which can empty a column."
    ),
    "why.table_first.ready": "the {a} turns up a card at once, and the {b} can wait.",
    "why.right_card.king": "the {c} fits on the {a}, but not on the {b}.",
    "why.right_card.child": "the {c} has a place after the {a}, but not after the {b}.",
    "why.right_card.nearer": "the {a} needs the place more, as the {b} can go up sooner.",
    "why.right_card.due": "the {a} needs the place more, as the {b} can go up already.",
    "why.not_up_early.carries": "the {a} is still needed on the table, to carry the {b}.",
    "why.not_up_early.waiting": (
        "the {a} may be of use on the table: the {b} fits on it, and has nowhere else to go now."
    ),
    "why.leave_in_stock.place": (
        "the {a} does not help to turn up a card now, and can stay in the stock. That keeps the "
        "place on the {b} free."
    ),
    "why.leave_in_stock.taken": (
        "the {a} had better wait: the place on the {b} is needed for the {c}."
    ),
    "why.leave_in_stock.covers": "the {a} had better wait: first the {b} has to go up.",
    "why.leave_in_stock.column": (
        "the {a} does not help to turn up a card now, and can stay in the stock. That keeps the "
        "empty column free."
    ),
    "why.empty_column.no_king": (
        "the {a} uses up the place on the {b}, and no king on the table is waiting for the empty "
        "column."
    ),
    "why.empty_column.for_king": (
        "once the {a} has gone, the {b} can take the empty column, which turns up a card."
    ),
    "why.take_down.carries": "if the {a} comes back from the foundation, the {b} can go on it.",
    "why.split_run.frees": "if you split the run at the {a}, the {b} can go up.",
    "why.count_threes.lost": (
        "taking the {b} shifts the threes, so that the {a} no longer comes on top."
    ),
    "why.count_threes.passed": "the {a} does not come on top in the next pass.",
    "why.count_threes.gained": "if you take the {b} from the stock first, the {a} comes on top.",
    "why.look_first.unseen": (
        "the {a} can wait: you had not seen one card of the stock yet.",
        "the {a} can wait: you had not seen {n} cards of the stock yet.",
    ),
    "story.first_won": "You won.",
    "story.first_lost": "After move {move} it could not be won.",
    "story.first_winnable": "The last position can still be won.",
    "story.well_played": "Well played, and won.",
    "story.won": "You won, though move {move}, {made}, could have been better.",
    "story.won_helped": "We won this one together.",
    "story.never_winnable": "This deal could never be won. It is not your fault.",
    "story.bad_luck": (
        "You were unlucky. Move {move}, {made}, lost the game. You could not have known."
    ),
    "story.more_in_it": "There was more in it. You could win until move {move}, {made}.",
    "story.more_somewhere": "There was more in it. This deal could be won.",
    "story.lost": "After move {move}, {made}, it could not be won.",
    "story.lost_somewhere": "This game can no longer be won. I am not sure where it went wrong.",
    "story.gave_up": "When you stopped, this game could still be won.",
    "story.in_progress": "This game can still be won.",
    "story.unproven": "I do not know whether this game can still be won.",
    "story.coach_wins": "I win this deal without peeking.",
    "story.coach_loses": "Without peeking, I lose this deal.",
    "story.coach_loses_too": "Without peeking, I lose this deal too.",
    "story.habit": "Most to gain: {lesson}.",
    "story.habit_late": "In this game it hardly mattered any more; in the next it will.",
    "story.mark": "Your mark: {mark} out of 10.",
    "story.mark_helped": "Your mark, with help: {mark} out of 10.",
    "story.mark_means": "It is about your choices, not your luck. A 10 is as good as the coach.",
    "story.title.mistake": "Move {move}: there was a better one",
    "story.title.inaccuracy": "Move {move}: there was a slightly better one",
    "story.title.bad_luck": "Move {move}: bad luck",
    "story.title.turning_point": "Move {move}: here it went wrong",
    "story.title.lost_by": "Move {move}: lost by now",
    "story.title.good_find": "Move {move}: a good find",
    "story.title.way_on": "How to go on",
    "story.ask": "There was a better move here. Can you see it?",
    "story.ask_way_on": "You could go on from here. Can you see how?",
    "story.made": "You put the {move}.",
    "story.made_tap": "You drew on.",
    "story.found": "Well spotted: the {move}.",
    "story.better": "Better was the {move}.",
    "story.better_two": "Better was the {first}, and then the {then}.",
    "story.better_later": "Better was the {first}, and later the {then}.",
    "story.better_look": "Better was to look through the stock first.",
    "story.on": "This was still possible: the {move}.",
    "story.on_later": "This was still possible: the {move}, and later the {then}.",
    "story.on_look": "You had not seen the whole stock yet.",
    "story.cost": "That cost about {points}% of a chance to win.",
    "story.sound": "The move was sound: the cards you could not see lay badly.",
    "story.loses": "After that the game could not be won.",
    "story.no_better": "Without peeking, I would not have known the way here either.",
    "story.lost_by": "After that the game could not be won, and perhaps not before it either.",
    "story.sound_loss": (
        "Move {move}, {made}, lost the game. That move was sound, but others were less so."
    ),
    "story.coach_is_luckier": "I guess otherwise and am luckier: I win this deal.",
    "story.better_look_then": "Better was to look through the stock first, and then the {then}.",
    "story.blocked": "The {card} then stays stuck under the {cover}.",
    "story.out_of_reach": "The {card} then goes out of reach.",
    "story.spoilt": "The {card} can then no longer go {place}.",
    "story.too_soon": "the {card} has to move later, or elsewhere.",
    "story.covers": "The place on the {card} is then taken.",
    "story.gone_up": "the {card} can then carry no card on the table.",
    "story.fills": "You then have one empty column fewer.",
    "story.cost_all": "That cost the full 100% of a chance to win.",
    "story.shifts": "That shifts the threes, so that other cards come on top.",
    "story.earlier": (
        "Move {move}, {made}, could have been better. After move {lost} it could not be won."
    ),
    "try.good": "That is a good move.",
    "try.idle": "That does no harm.",
    "try.lucky": "That is a gamble, but with these cards you can still win.",
    "try.lost_already": "Nothing wrong with that, but the game was lost already.",
    "try.worse": "That costs about {points}% of a chance to win.",
    "try.loses": "After that you cannot win.",
    "try.best_bet": "On what you can see, this is a good move. But with these cards it loses.",
}
