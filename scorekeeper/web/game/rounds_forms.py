from .round_form import round_form as RoundForm  # noqa: N812

__all__ = ["RoundForm"]
