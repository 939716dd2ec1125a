from netlecture.stage import Lesson


class Pair(Lesson):
    def construct(self):
        for name in ("one", "two"):
            with self.step(name):
                pass
