"""Rooms and profiles in PostgreSQL, for any number of processes. Only this needs psycopg."""
