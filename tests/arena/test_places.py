import pytest

from clew import arena
from clew.bridge.messages.places import places_of


@pytest.fixture(scope="module")
def game():
    contest = arena.Contest([arena.Entrant("loops")], [arena.Entrant("flood")], [15], 1)
    return arena.run(contest).games[0]


@pytest.mark.parametrize(
    ("scores", "headline", "own"),
    [
        ({"ann": 1, "you": 4}, "The best solver is ann.", "number 2 of 2."),
        ({"ann": 4, "you": 1}, "The best solver is yours.", "number 1 of 2."),
        ({"ann": 2, "bo": 3, "you": 2}, "First place is shared by 2 solvers.", "1 of 3, in a tie."),
    ],
)
def test_the_standings_in_words(game, scores, headline, own):
    solvers = [arena.Entrant(name, ["x"]) for name in scores]
    games = [
        game._replace(number=number, solver=name, architect_score=score)
        for number, (name, score) in enumerate(scores.items(), start=1)
    ]
    contest = arena.Contest([arena.Entrant("loops")], solvers, [15], 1)
    places = places_of(arena.Results(contest, games))
    assert places["headline"] == f"{headline} The only architect is Loops."
    assert places["own"]["text"].endswith(own)
    assert places["own"]["game"] == len(scores)
    least, most = min(scores.values()), max(scores.values())
    assert places["solver"][-1]["share"] == pytest.approx(least / most, abs=0.001)
