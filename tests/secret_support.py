"""Fake secrets, put together at run time so that no scanner finds one in the repository."""

import random
import string


def noise(length, seed=0, alphabet=string.ascii_letters + string.digits):
    return "".join(random.Random(f"{length} {seed}").choices(alphabet, k=length))


def token(seed=0):
    return "gh" + "p_" + noise(36, seed)


def password(seed=0):
    return "Q7" + noise(10, seed)


def url_with(password):
    return f"postgres://app:{password}@db.internal:5432/orders"


def private_key(seed=0, name="RSA PRIVATE KEY"):
    body = [noise(64, f"{seed} {line}") for line in range(6)]
    return "\n".join([f"-----BEGIN {name}-----", *body, noise(6, seed) + "==", f"-----END {name}-----"])
