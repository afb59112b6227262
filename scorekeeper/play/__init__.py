"""Every write, one transaction each. Forms, the API and imports all come through here."""
