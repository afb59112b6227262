"""Every write, one transaction each. Phones, forms, the API and imports all come through here."""
