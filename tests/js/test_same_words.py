"""The phone words house rules as the server does, and its worked examples are right."""

import itertools

from scorekeeper.sparts import rulebook
from scorekeeper.sparts.rules import CHOICES, NAMED_SETS, Rules

NUMBERS = {"made": 7, "overtrick": -2, "heart": 0, "made_zero": 30, "bag_limit": 1}


def test_every_choice_of_rules_reads_the_same(js):
    every = [*NAMED_SETS.values()] + [
        Rules().changed(dict(zip(CHOICES, choices, strict=True)) | numbers)
        for choices in itertools.product(*CHOICES.values())
        for numbers in ({}, NUMBERS)
    ]
    said = js(
        "(all) => all.map((r) => [[...bidRules(r), ...cardRules(r)], rulesLine(r)])",
        [rules.to_dict() for rules in every],
    )
    for rules, (pairs, line) in zip(every, said, strict=True):
        assert [*map(tuple, pairs)] == rulebook.bid_rules(rules) + rulebook.card_rules(rules)
        assert line == rulebook.summary(rules)


def test_targets_read_the_same(js):
    assert js("(all) => all.map(targetRule)", [5, -5]) == [*map(rulebook.target_rule, [5, -5])]


def test_each_rule_has_a_worked_example(js):
    rules = NAMED_SETS["spades"].changed({"moon": "others_lose", "sit_out": "lowest"})
    examples = js(
        "(r) => Object.fromEntries(Object.entries(EXAMPLES).map(([name, of]) => [name, of(r)]))",
        rules.to_dict(),
    )
    assert examples.keys() == rules.to_dict().keys()
    assert examples["bid_scoring"] == "Bid 4 and take 4: +40. Take 5: +41. Take 3: −40."
    assert examples["missed_zero"] == "Bid 0 and take 2: −50."
    assert examples["moon"].endswith(": 0 for you, and −35 for each other player.")
    assert examples["sit_out"] == "The others score +19, +44, −66 and +50. You get −66."
