"""Runs the app under gunicorn.

The supervising process imports no database or web code. Only its children do, and a worker only
after gevent has patched the standard library: psycopg and SQLAlchemy choose at import time how
they wait.
"""
