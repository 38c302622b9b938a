"""The fair player in the worker, with weights that the page never asks for."""

import json

import pytest

from game import fair
from game.engine.deals import deal
from game.engine.position import Rules
from tests.browser.hosting import install, release_with, wait_for, wait_for_coach
from tools.build import python

pytestmark = pytest.mark.slow

WORKER = "game/web/worker.py"
PROBE = b"""
import json
from game import fair
from game.engine.deals import deal
from game.engine.position import Rules

def think(question, coach=think):
    if question != "probe":
        return coach(question)
    known = fair.Known.of(deal(1, Rules(3)))
    try:
        return json.dumps([fair.chance(known), fair.choice(known)])
    except fair.WeightsError as error:
        return json.dumps(str(error))
"""
ASK = "document.querySelector('script[name^=coach]').xworker.sync.think('probe')"


@pytest.fixture(scope="module")
def probed(tmp_path_factory):
    changes = {WORKER: python.game_files()[WORKER] + PROBE}
    return release_with(changes, tmp_path_factory.mktemp("probed"))


def on_cpython():
    known = fair.Known.of(deal(1, Rules(3)))
    return [fair.chance(known), list(fair.choice(known))]


def test_offline_the_worker_gives_the_answers_of_cpython(tab, host, probed):
    host.publish(probed)
    install(tab, host.url)
    host.stop()
    tab.context.new_cdp_session(tab).send("Network.clearBrowserCache")
    tab.reload()
    wait_for_coach(tab)
    assert json.loads(tab.evaluate(ASK)) == on_cpython()


def test_without_the_weights_the_game_starts_and_they_are_fetched_again(tab, host, probed):
    host.publish(probed)
    host.faults["*/weights.data"] = "not_found"
    tab.goto(host.url)
    wait_for(tab, state="ready")
    wait_for_coach(tab)
    assert "weights cannot be read: status 404" in tab.evaluate(ASK)

    host.faults.clear()
    answers = (json.loads(tab.evaluate(ASK)) for _ in range(2000))
    assert next(answer for answer in answers if isinstance(answer, list)) == on_cpython()
