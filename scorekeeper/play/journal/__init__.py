"""The journal: every entry that a phone sends is stored, and then decided, here and nowhere else.

receiving.py     takes in a batch, and decides open entries again until nothing moves
entries.py       reads enough of an entry to store it
working_copy.py  holds the games that a batch is changing
case.py          reads one entry beside its game, and finds the people that it names
starts.py        decides the start of a game
numbers.py       decides bids, piles, saves and take-backs, cell by cell
deciding.py      decides the other kinds
overruling.py    lets a phone's later entry speak for its earlier one
left_out.py      keeps what a person leaves out, so that it can be put back
disputes.py      why an entry is not carried out
rivals.py        who said otherwise

static/js/rules/types.js gives the fields of each kind of entry.
"""
