"""Stands in for msvcrt and winsound. A key is always waiting, and nothing is heard."""
import itertools as _itertools

# The keys that end a wait, in turn, so that a loop which wants one of them gets it.
_keys = _itertools.cycle("\r\x1b \nqQnN0")
MB_OK = SND_ASYNC = SND_FILENAME = SND_ALIAS = 0


def getwch():
    return next(_keys)


def getch():
    return getwch().encode()


def kbhit():
    return True


def Beep(*_, **__):
    pass


getche, getwche = getch, getwch
putch = putwch = setmode = MessageBeep = PlaySound = Beep
