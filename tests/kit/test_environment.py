import re
import subprocess
import sys
import zlib
from random import Random

import msgspec
import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from games.arena.own_seats import _Feed
from games.engine.editions import EDITIONS
from games.engine.event_views import view_event
from games.engine.evolve import UNSTARTED, evolve
from games.engine.views import view_of
from tests.engine.examples import in_every_edition
from tests.engine.forger import Forger
from tests.support.programs import ROOT
from tests.support.server import environment
from wildcall import kit
from wildcall.kit.observations import Observer

MANUAL = (ROOT / "docs/learning.md").read_text()
ROUND = {"target": 0}


def env_at(table, **options):
    rules, seats, _pace, seed = table
    env = kit.env(seats, msgspec.to_builtins(rules) | {"minutes": 0}, max_steps=150, **options)
    env.reset(seed=seed)
    return env


def turns(env, rng):
    """Yield each agent that is to act and its observation. It mostly plays a card if it can."""
    for agent in env.agent_iter():
        seen, _reward, is_over, is_cut_short, _info = env.last()
        if is_over or is_cut_short:
            return
        yield agent, seen
        legal = seen["action_mask"].nonzero()[0]
        env.step(rng.choice(legal if rng.random() < 0.2 else legal[len(legal) // 2 :]))


def as_lists(seen):
    return {name: numbers.tolist() for name, numbers in seen.items()}


# It advises against a dictionary in any environment but its own, which use one for the mask as this does.
@pytest.mark.slow
@pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array", "ignore:Observation space for each agent"
)
@pytest.mark.parametrize("table", [{"seats": 2}, {"seats": 4, "opponents": ["hard", None, "easy"]}], ids=str)
@pytest.mark.parametrize("edition", EDITIONS)
def test_it_passes_pettingzoos_own_tests(edition, table):
    def make():
        return kit.env(rules={"edition": edition} | ROUND, **table)

    env = make()
    for agent in env.possible_agents:
        env.action_space(agent).seed(0)
    env.reset(seed=0)
    api_test(env, num_cycles=150)
    seed_test(make, num_cycles=100)


@pytest.mark.slow
@in_every_edition(3)
def test_the_mask_is_the_apis_legal_moves_and_a_bot_is_shown_the_same_observation(table):
    env, shown = env_at(table), []
    moves = {agent: env.moves(agent) for agent in env.possible_agents}
    feeds = {agent: _Feed(env._match, seat) for agent, seat in env._seats.items()}
    choose = kit.as_bot(lambda seen: shown.append(seen) or seen["action_mask"].nonzero()[0][-1])
    for agent, seen in turns(env, Random(0)):
        view, events = feeds[agent].catch_up()
        allowed = [moves[agent][action] for action in seen["action_mask"].nonzero()[0]]
        waiting = [None] if view["turn"] != view["seat"] else []
        assert sorted(allowed, key=str) == sorted(view["legal"] + waiting, key=str)
        assert env.observation_space(agent).contains(seen)
        assert choose(view, events) | {"uno": True} == allowed[-1] | {"uno": True}
        assert as_lists(shown.pop()) == as_lists(seen)


@pytest.mark.slow
@in_every_edition(3)
def test_changing_what_a_seat_cannot_see_leaves_its_observation_unchanged(table):
    env, rng = env_at(table), Random(0)
    match = env._match
    for _agent, _seen in turns(env, rng):
        agent, seat = rng.choice(list(env._seats.items()))
        seen, true_state = as_lists(env.observe(agent)), match.state
        match.state = Forger(true_state, seat, rng).state(true_state)
        assert as_lists(env.observe(agent)) == seen
        match.state = true_state

    forged, state = Observer(match.state.rules, len(match.state.hands)), UNSTARTED
    for event in match.log:
        state = evolve(state, event)
        forged.follow([view_event(Forger(state, seat, rng).event(event), seat)])
    assert (
        forged.observe(view_of(state, seat), [])["observation"].tolist()
        == as_lists(env.observe(agent))["observation"]
    )


def test_each_part_of_an_observation_is_what_the_manual_says():
    env = kit.env(3, {"edition": "flip", "rounds": 3})
    env.reset(seed=1)
    met = set()
    for agent, seen in turns(env, Random(0)):
        seat = env._seats[agent]
        view, around = view_of(env._match.state, seat), [(seat + step) % 3 for step in range(3)]
        parts = {name: seen["observation"][part].tolist() for name, part in env.parts.items()}

        def counted(cards):
            return [cards.count(card) for card in env.cards]

        played = []
        for event in (view_event(event, None) for event in env._match._round):
            kind = event.__struct_config__.tag
            played = [] if kind == "pile_shuffled" else played
            played += [event.card] if kind in ("card_played", "card_turned_up") else []
        assert parts == {
            "hand": counted(view.hand),
            "table": counted([view.top]),
            "drawn": counted([view.drawn]),
            "played": counted(played),
            "color": [color == view.color for color in env.colors],
            "hand_sizes": [view.hand_sizes[other] for other in around],
            "scores": [view.scores[other] for other in around],
            "turn": [1, 0, 0],
            "draw_count": [view.draw_count],
            "penalty": [view.penalty],
            "round": [view.round],
            "reversed": [view.direction == -1],
            "progress": list(msgspec.structs.astuple(view.progress)),
            "dark": [view.side == "dark"],
            "backs": counted(view.backs[around[1]]) + counted(view.backs[around[2]]),
            "draw_back": counted([view.draw_back]),
        }
        met |= {name for name, numbers in parts.items() if any(numbers)}
    assert met == set(env.parts)
    documented = re.findall(
        r"`(\w+)`",
        " ".join(re.findall(r"^\| (`.*?) \|", MANUAL.split("## Observations")[1].split("## ")[0], re.M)),
    )
    assert documented == list(env.parts)


def test_the_numbering_that_trained_policies_depend_on_does_not_change():
    found = {}
    for edition in EDITIONS:
        env = kit.env(rules={"edition": edition})
        layout = msgspec.json.encode([env.moves("player_0"), env.cards, env.colors, str(env.parts)])
        sizes = env.observation_space("player_0")["observation"].shape[0], env.action_space("player_0").n
        assert f"| `{edition}` | {sizes[0]} | {sizes[1]:,} |" in MANUAL
        found[edition] = zlib.crc32(layout)
    assert found == {
        "classic": 652347278,
        "flip": 597735061,
        "all_wild": 991006670,
        "extreme": 840954925,
        "no_mercy": 2120751216,
        "last_card": 239152539,
        "dos": 3464338556,
    }


def test_a_seed_settles_every_later_episode_and_another_seed_does_not():
    def openings(seed):
        env = kit.env(rules=ROUND, opponents=["easy"])
        env.reset(seed=seed)
        return [env.reset() or as_lists(env.last()[0]) for _ in range(3)]

    first = openings(1)
    assert first == openings(np.int64(1)) != openings(2)
    assert first[0] != first[1]


def test_partners_win_together_and_nothing_is_rewarded_before_the_end():
    env = kit.env(4, {"teams": True, "target": 0, "hand_size": 3})
    env.reset(seed=0)
    assert {env.last()[1] for _ in turns(env, Random(0))} == {0}
    rewards = {}
    for agent in env.agent_iter():
        _seen, rewards[agent], is_over, is_cut_short, _info = env.last()
        assert (is_over, is_cut_short) == (True, False)
        env.step(None)
    winners = env._match.state.winners
    assert winners in [(0, 2), (1, 3)]
    assert rewards == {f"player_{seat}": 1 if seat in winners else -1 for seat in range(4)}


def test_an_episode_is_cut_short_at_its_most_steps():
    env = kit.env(max_steps=3)
    env.reset(seed=0)
    assert (len(list(turns(env, Random(0)))), env.last()[1:4]) == (3, (0, False, True))


def test_an_action_outside_the_mask_is_refused_and_changes_nothing():
    env = kit.env(render_mode="ansi")
    env.reset(seed=0)
    before = env.render(), as_lists(env.last()[0])
    for action in [*np.flatnonzero(env.last()[0]["action_mask"] == 0), None, -1, 10**6]:
        with pytest.raises(ValueError, match="See its `action_mask`"):
            env.step(action)
    assert (env.render(), as_lists(env.last()[0])) == before


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"seats": 11}, "2 to 10 seats"),
        ({"rules": {"stack": "any"}}, "unknown field `stack`"),
        ({"rules": {"minutes": 5}}, "no clock"),
        ({"opponents": "hard"}, "a list of levels"),
        ({"opponents": ["best"]}, "a list of levels"),
        ({"opponents": ["hard", "hard"]}, "leave a seat"),
        ({"max_steps": 0}, "1 or more"),
        ({"render_mode": "human"}, "'ansi' or None"),
    ],
)
def test_a_table_that_cannot_be_played_says_why(options, complaint):
    with pytest.raises(ValueError, match=complaint):
        kit.env(**options)


def python(tmp_path, program):
    env = environment(tmp_path / "data")
    return subprocess.run(
        [sys.executable, "-c", program], env=env, cwd=tmp_path, capture_output=True, text=True
    )


def test_the_manuals_loop_runs_as_printed_with_no_django(tmp_path):
    loop = re.findall(r"```python\n(.*?)```", MANUAL, re.S)[0]
    run = python(tmp_path, f"{loop}\nimport sys\nassert not env.agents and 'django' not in sys.modules")
    assert (run.returncode, run.stderr, list(tmp_path.iterdir())) == (0, "", [])


def test_without_the_extra_it_says_what_to_install(tmp_path):
    run = python(tmp_path, "import sys; sys.modules['pettingzoo'] = None; import wildcall.kit")
    assert run.stderr.endswith("Install wildcall[rl].\n")
