"""Strategies for whatever a careless or hostile client might send."""

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

# Each has broken a parser or a database somewhere.
NASTY = [
    *(None, True, 0, 1, -1, 3, 6, 14, 121, 2**31, -(2**63) - 1, 10**30, 1.0, float("nan")),
    *("", " ", "\0", "\ud800", "\uffff", "x" * 3000, "=1+1", "²", "9" * 5000, "1e99"),
    *("0001-01-01T00:00:00+23:00", "9999-12-31", "2026-02-30", "2026-03-14"),
    *("00000000-0000-4000-8000-000000000000", [], {}, [[]], [None] * 4, [0] * 4, {"a": {}}),
]
texts = st.sampled_from([value for value in NASTY if isinstance(value, str)]) | st.text(max_size=12)
json_values = st.sampled_from(NASTY) | st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=6) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=8,
)


def examples(count):
    """For properties that hold whatever earlier examples left in the database."""
    return settings(max_examples=count, suppress_health_check=list(HealthCheck))


def paths_in(value, path=()):
    """The keys that lead to each part of some JSON."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from paths_in(value[key], (*path, key))


def with_part(value, path, part):
    """A copy of some JSON with one part replaced."""
    if not path:
        return part
    copy = value.copy()
    copy[path[0]] = with_part(value[path[0]], path[1:], part)
    return copy


@st.composite
def damaged(draw, data):
    start = draw(st.integers(0, len(data)))
    lost = draw(st.sampled_from([0, 1, 2, 40, len(data)]))
    return data[:start] + draw(st.binary(max_size=4)) + data[start + lost :]
