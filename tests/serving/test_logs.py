import pytest

from paumajai.serving.logs import without_secrets
from paumajai.tables.tokens import new_token


@pytest.mark.parametrize(
    ("line", "secret"),
    [
        ("Exception on /t/abcdef [GET]", "abcdef"),
        ("Error handling request POST /api/tables/abcdef/events?lang=en", "abcdef"),
        ("Invalid HTTP request line: 'GET /r/abcdef.png'", "abcdef"),
        ("ValueError: {'code': '042917'}", "042917"),
        ("cannot reach postgresql://ken:hunter2@127.0.0.1/night", "hunter2"),
        ('unexpected spaces in "postgresql://ken:my hunter2 cat@127.0.0.1/night"', "hunter2"),
        ("postgresql://127.0.0.1/night?password=my hunter2&user=ken", "hunter2"),
    ],
)
def test_a_secret_is_taken_out_of_a_line(line, secret):
    assert secret not in without_secrets(line)


def test_a_token_is_hidden_wherever_it_stands():
    for _ in range(200):
        assert without_secrets(f"KeyError: '{new_token()}'") == "KeyError: '[hidden]'"


def test_a_traceback_stays_readable():
    lines = (
        'File "/srv/paumajai/tables/recording.py", line 120, in handle_user_exception_again\n'
        "sqlalchemy.exc.PendingRollbackError: InvalidSqlStatementName at 2026-02-17T21:30:00"
    )
    assert without_secrets(lines) == lines
