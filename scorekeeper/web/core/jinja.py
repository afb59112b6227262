"""The filters and functions that templates share."""

import secrets

from flask import Flask, session
from flask_wtf.csrf import generate_csrf
from werkzeug.local import LocalProxy

from ...history.leaderboard import ENOUGH_GAMES
from ...locale import number
from ...printing import lengths
from ...sparts import deal, examples, rulebook, tricks, words
from ...sparts.arithmetic import arithmetic
from ...sparts.round import CARDS
from ...sparts.scoring import score_round
from ...store.looks import first_letter, looks
from ..history import line_charts
from .access import can_organise, can_score
from .assets import asset
from .identity import author_name, me
from .links import join_url, qr_code


def install(app: Flask) -> None:
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.filters.update(
        decimals=words.decimals,
        distinct_short=words.distinct_short,
        isolated=words.isolated,
        listed=words.listed,
        number=number,
        ordinal=words.ordinal,
        percent=words.percent,
        shortened=words.shortened,
        signed=words.signed,
        signed_tenths=words.signed_tenths,
        tenths=words.tenths,
        total=words.total,
        long_date=words.long_date,
        date_heading=words.date_heading,
        short_date=words.short_date,
        weekday=words.weekday,
    )
    app.jinja_env.globals.update(
        CARDS=CARDS,
        ENOUGH_GAMES=ENOUGH_GAMES,
        arithmetic=arithmetic,
        score_round=score_round,
        asset=asset,
        author_name=author_name,
        can_organise=can_organise,
        can_score=can_score,
        deal=deal,
        examples=examples,
        first_letter=first_letter,
        form_token=form_token,
        join_url=join_url,
        lengths=lengths,
        line_charts=line_charts,
        looks=looks,
        me=LocalProxy(me),
        random_key=lambda: secrets.token_hex(16),
        qr_code=qr_code,
        rulebook=rulebook,
        tricks=tricks,
        zip=zip,
    )


def form_token() -> str:
    # Phones restart their browsers at any time. A cookie that ended then would spoil open forms.
    if not session.permanent:
        session.permanent = True
    return str(generate_csrf())
