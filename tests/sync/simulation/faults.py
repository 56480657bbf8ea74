"""What goes wrong in a history: lost requests, lost replies, crashes, and colleagues who get in between."""


class Crash(BaseException):
    """The process is gone. No handler of the product catches this."""


class Faults:
    def __init__(self, random):
        self._random = random
        self.rate = 0.0
        self.meanwhile = None
        self.counts = dict.fromkeys(("lost requests", "lost replies", "crashes", "races"), 0)

    def _strikes(self, kind, weight=1.0):
        strikes = self.rate > 0 and self._random.random() < self.rate * weight
        self.counts[kind] += strikes
        return strikes

    def maybe_crash(self):
        if self._strikes("crashes", 0.3):
            raise Crash

    def deliver(self, handle, lost):
        """The result of `handle()`, unless the exception `lost` is raised before or after it."""
        if self.meanwhile and self._strikes("races"):
            meanwhile, self.meanwhile = self.meanwhile, None
            meanwhile()
        if self._strikes("lost requests", 0.5):
            raise lost
        reply = handle()
        self.maybe_crash()
        if self._strikes("lost replies"):
            raise lost
        return reply
