"""Stands in for the bots' process, at a pace that is set by the seed and not by the clock."""

from bldr_desktop.model.play.bot_runner import BotRunner

EVENTS_FOR_A_MOVE = (0, 0, 0, 0, 1, 4)
EVENTS_FOR_LONG_WORK = (5, 20, 40)
LONG_WORK = ("fresh_options", "rounds_played")


class SlowRunner(BotRunner):
    """Input goes on while it thinks, and it never works out an answer that is no longer wanted."""

    def __init__(self, chance):
        super().__init__(in_process=True)
        self.chance = chance
        self.job, self.events_left = None, 0

    def tick(self):
        self.events_left -= 1
        if self.job is None:
            return
        request, call = self.job
        if request.deliver is None or self.events_left < 0:
            self.job = None
            super()._work(request, call if request.deliver else lambda *_: None)

    def _work(self, request, call):
        is_long = getattr(request.function, "__name__", "") in LONG_WORK
        self.job = request, call
        self.events_left = self.chance.choice(EVENTS_FOR_LONG_WORK if is_long else EVENTS_FOR_A_MOVE)
        self.tick()
