import json

import pytest

from bldr_desktop.cli import MISUSED, main


def printed(capsys, *arguments):
    assert main(arguments) == 0
    return capsys.readouterr().out


def test_perks_lists_each_with_its_sentence_filled_in(capsys):
    perks = {perk["id"]: perk for perk in json.loads(printed(capsys, "perks", "--json"))}
    for_sale = [perk for perk in perks.values() if not perk["drawback"]]
    assert len(for_sale) >= 40
    assert sum(perk["active"] for perk in for_sale) >= 12
    assert (
        perks["discount"]["text"] == "Each of your pieces costs $20 million less, and at least $10 million."
    )
    assert len(printed(capsys, "perks").splitlines()) == len(perks) + 1


def test_season_gives_the_same_result_for_any_number_of_jobs(capsys):
    arguments = ("season", "--bot", "Random", "--picks", "random", "--tier", "5", "--seasons", "2", "--json")
    alone, shared = (json.loads(printed(capsys, *arguments, "--jobs", jobs)) for jobs in "12")
    assert alone | {"seconds": 0} == shared | {"seconds": 0}
    assert (alone["seasons"], sum(alone["by_contracts_won"]), alone["won"]) == (
        2,
        2,
        alone["by_contracts_won"][-1],
    )


@pytest.mark.parametrize(
    ("option", "value"),
    [("--bot", "human"), ("--picks", "worst"), ("--tier", "0"), ("--kit", "pilot"), ("--seasons", "0")],
)
def test_season_names_a_bad_option(option, value, capsys):
    assert main(["season", option, value]) == MISUSED
    assert option in capsys.readouterr().err
