"""Making a backup and putting one back."""

from datetime import date

from game.app.dialogs.parts import Context, Screen, note
from game.app.hand import Hand
from game.app.markup import button, tag
from game.app.ports import Effect
from game.app.stage import Stage
from game.player import backup as backup_file


def backup(context: Context) -> Screen:
    say = context.say
    return [
        say("do.backup"),
        tag("p", say("backup.about")),
        tag(
            "div",
            button("export", say("backup.export"), "download-simple"),
            button("import", say("backup.import"), "upload-simple"),
            class_="tiles",
        ),
        context.outcome(),
        note(say("backup.merges")),
    ]


def export(stage: Stage, hand: Hand) -> None:
    name = f"patience-{date.fromordinal(stage.around.clock.today())}.json"
    text = backup_file.write(stage.around.shelf, hand.snapshot())
    stage.effects += [Effect("download", (name, text)), Effect("persist")]


def pick(stage: Stage) -> None:
    stage.effects.append(Effect("pick_backup", (str(backup_file.MAX_BYTES),)))


def restore(stage: Stage, hand: Hand, file_name: str, text: str | None) -> str:
    """Returns what to tell the player."""
    try:
        if text is None:
            raise backup_file.Refused("too_large")
        found = backup_file.read(text)
    except backup_file.Refused as refused:
        why = stage.say(f"backup.{refused.reason}", name=file_name, limit=backup_file.MAX_MEGABYTES)
        return f"{why} {stage.say('backup.unchanged')}"

    added = backup_file.merge(stage.around.shelf, found)
    stage.change(**found.settings._asdict())
    told = [stage.say("backup.done", n=added)]
    ours, theirs = hand.sitting, found.save.hand
    if (theirs.id, theirs.game) != (ours.id, ours.game) and (
        theirs.is_under_way or not ours.is_under_way
    ):
        hand.take_up(found.save._replace(previous=hand.unfinished or found.save.previous))
        if ours.is_under_way:
            told.append(stage.say("backup.replaced"))
    if not stage.around.shelf.is_saving:
        told.append(stage.say("trouble.not_saved"))
    stage.effects.append(Effect("persist"))
    return " ".join(told)
