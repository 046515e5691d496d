import pytest

from bldr_desktop.storage.challenges import shipped_challenge, shipped_challenges
from bldr_desktop.views.game_ui import ui_of

pytestmark = pytest.mark.usefixtures("qapp")


def changes(job):
    return [line.replace("(s)", "s") for line in ui_of(job.game).rule_changes(job)]


def test_a_job_tells_each_of_its_changes_and_not_its_building():
    assert changes(shipped_challenge("cottage")) == [
        "Everyone draws 2 cards a turn.",
        "Left out of the deck: Robber, Wrecking ball, Policeman.",
        "Your head start: 2 pieces built, 3 × 7.",
    ]
    assert changes(shipped_challenge("town-hall")) == ["Stretch’s head start: $50 million."]
    assert changes(shipped_challenge("carousel")) == [
        "Only small buildings are dealt.",
        "The die shows 30 seconds.",
    ]


@pytest.mark.parametrize("job", shipped_challenges("job"), ids=lambda job: job.id)
def test_no_changed_rule_or_head_start_goes_untold(job):
    rules = job.rules.keys() - {"structures", "beginners"}
    assert len(changes(job)) >= len(rules) + sum(map(bool, job.head_start))
