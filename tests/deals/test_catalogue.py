import subprocess
import sys
import zipfile
from itertools import chain
from pathlib import Path
from random import Random

import pytest

import tools.catalogue as tool
from game.deals import catalogue
from game.engine.deals import deal
from game.engine.position import Rules
from game.engine.rules import replay
from game.fair import play_out
from game.solver import solve
from tools.catalogue.grader import wins


@pytest.mark.parametrize("draw", catalogue.DRAWS)
def test_the_grades_divide_at_least_5000_deals(draw):
    graded = {name: catalogue.numbers(draw, name) for name in catalogue.GRADES}
    assert sorted(chain(*graded.values())) == list(catalogue.numbers(draw))
    assert len(catalogue.numbers(draw)) >= 5_000
    for name, numbers in graded.items():
        assert len(numbers) >= 800
        assert {catalogue.grade_of(number, draw) for number in numbers} == {name}


@pytest.mark.parametrize("number", [1, catalogue.FIRST - 1, catalogue.FIRST + 10**6, 10**20 - 1])
def test_other_deals_have_no_grade(number):
    assert catalogue.grade_of(number, 1) is None


@pytest.mark.parametrize("draw", catalogue.DRAWS)
def test_the_file_is_what_the_solver_and_the_grader_say(draw):
    for number in range(catalogue.FIRST, catalogue.numbers(draw)[-1], 307):
        assert tool.grade(number, draw) == catalogue.grade_of(number, draw)


@pytest.mark.parametrize("draw", catalogue.DRAWS)
def test_the_grades_divide_at_least_1000_vegas_deals(draw):
    graded = {name: catalogue.numbers(draw, name, vegas=True) for name in catalogue.GRADES}
    assert sorted(chain(*graded.values())) == list(catalogue.numbers(draw, vegas=True))
    assert len(catalogue.numbers(draw, vegas=True)) >= 1_000
    for name, numbers in graded.items():
        assert len(numbers) >= 120
        assert {catalogue.grade_of(number, draw, vegas=True) for number in numbers} == {name}
        assert {tool.grade(number, draw, vegas=True) for number in numbers[::60]} == {name}


@pytest.mark.parametrize("draw", catalogue.DRAWS)
def test_the_vegas_grades_hold_in_new_games(draw):
    chance = Random(0)
    easy, medium, hard = (
        sum(wins(deal(number, Rules(draw, draw)), 10, chance) for number in numbers[:30])
        for numbers in (catalogue.numbers(draw, name, vegas=True) for name in catalogue.GRADES)
    )
    assert easy > 2 * medium > 4 * hard


@pytest.mark.parametrize("draw", catalogue.DRAWS)
def test_the_grader_keeps_to_the_pass_limit(draw):
    """It wins these deals with unlimited passes, but they cannot be won in one."""
    deals = (deal(number, Rules(draw, 1)) for number in catalogue.numbers(draw, "easy")[:12])
    lost = [position for position in deals if solve(position, 200).verdict == "unwinnable"]
    assert lost
    assert not any(wins(position, 20, Random(0)) for position in lost)


@pytest.mark.parametrize(("flags", "file"), [([], tool.FILE), (["--vegas"], tool.VEGAS_FILE)])
def test_the_command_writes_the_start_of_the_file(tmp_path, flags, file):
    assert tool.main([*flags, "--deals", "2", "--out", str(tmp_path / "out.txt")]) == 0
    written = (tmp_path / "out.txt").read_text().split()
    for line, shipped in zip(written, file.read_text().split(), strict=True):
        assert shipped.startswith(line)
        assert len(line.replace(catalogue.LEFT_OUT, "")) == 2


@pytest.mark.parametrize("draw", catalogue.DRAWS)
def test_the_grades_hold_for_the_coachs_player(draw):
    easy, medium, hard = (
        sum(tool.guess_wins(deal(number, Rules(draw))) for number in numbers[: 25 * draw])
        for numbers in (catalogue.numbers(draw, name) for name in catalogue.GRADES)
    )
    assert easy > medium > hard


@pytest.mark.parametrize("draw", catalogue.DRAWS)
def test_each_grade_has_1500_deals_that_need_no_peek_and_keep_their_grade(draw):
    for name in catalogue.GRADES:
        numbers = catalogue.fair_numbers(draw, name)
        assert len(numbers) >= 1_500
        assert {catalogue.grade_of(number, draw) for number in numbers} == {name}
        assert tool.grade(numbers[-1], draw) == name


@pytest.mark.parametrize("draw", catalogue.DRAWS)
@pytest.mark.parametrize("count", [1, pytest.param(5, marks=pytest.mark.slow)])
def test_the_fair_player_wins_the_hard_ones(draw, count):
    for number in Random(count).sample(catalogue.fair_numbers(draw, "hard"), count):
        position = deal(number, Rules(draw))
        assert replay(position, play_out(position)).won


def test_it_loads_from_a_zip(tmp_path):
    folder = Path(catalogue.__file__).parent
    with zipfile.PyZipFile(tmp_path / "game.zip", "w") as archive:
        archive.writestr("zipped/__init__.py", "")
        archive.writepy(str(folder / "catalogue.py"), "zipped")
        for name in "catalogue.txt", "daily.txt":
            archive.write(folder / name, f"zipped/{name}")
    code = (
        "import sys; sys.path.insert(0, 'game.zip'); from zipped import catalogue as c;"
        "print(len(c.numbers(3)), c.daily(7))"
    )
    out = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
    assert out.split() == [str(len(catalogue.numbers(3))), str(catalogue.daily(7))]
