from netlecture.stage import Appear, Lesson, dots


class Tent(Lesson):
    def construct(self):
        with self.step("up") as step:
            step.at("go", Appear(dots((0, 1))))
