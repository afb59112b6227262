"""Printouts, pictures to share, and typing in what was kept on paper."""
