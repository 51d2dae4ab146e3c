"""What went wrong under a library's layers of errors."""


def first_cause(error: BaseException, since: BaseException | None = None) -> str:
    """It says in a few words what the layers bury. `since` is an error that was being handled."""
    while (cause := error.__cause__ or error.__context__) and cause is not since:
        error = cause
    return str(error) or type(error).__name__
