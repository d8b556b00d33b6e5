from tests.desk.conftest import ann, arno, bob, club, olga

__all__ = ["ann", "arno", "bob", "club", "olga"]
