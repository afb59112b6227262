"""The database: its tables, its engine, its migrations, and plain values read from it."""
