"""Work for `run_limited`, in a module that its process can import."""

import os
import time

from app.core.messages import Refusal, msg


def add_noisily(ask, number):
    print("noise")
    os.write(1, b"native noise")
    return number + ask("more?")


def refuse(ask):
    raise Refusal("odd", msg("No {thing}.", thing="luck"))


def crash(ask):
    os._exit(3)


def spin(ask):
    ask(os.getpid())
    while True:
        pass


def hoard(ask):
    kept = b"x" * (300 << 20)
    time.sleep(600)
    return len(kept)


def hoard_and_chat(ask):
    kept = b"x" * (300 << 20)
    while True:
        ask(len(kept))


def divide_by_zero(ask):
    return 1 / 0
