"""Keeps a lesson's timeline, apart from the scene, whose attributes are all the lecturer's."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from manim import Scene, config, linear

from netlecture.core.adaptation import Adaptation
from netlecture.core.catalog import lesson_folder
from netlecture.core.timeline import RECORDED, Chapter, Sentence, Step, Timeline
from netlecture.script.vocabulary import reworded
from netlecture.script.words import load_script
from netlecture.speech.narrator import Narrator
from netlecture.stage import manim_hooks
from netlecture.stage.knobs import Knob
from netlecture.stage.motion import Appear, Vanish
from netlecture.stage.palette import settle_theme
from netlecture.stage.playing.cued_step import CuedStep
from netlecture.stage.playing.heading import banner, countdown
from netlecture.stage.playing.lens import Lens
from netlecture.stage.playing.prompter import Prompter, current_prompter, use_prompter
from netlecture.stage.playing.step import RunningStep
from netlecture.stage.shapes import Figure

_PAUSE_AFTER_SPEECH = 0.3
_BEAT, _CLOSING_BEAT = 1.0, 0.3
_THINKING_TIME = 3.0
_FINAL_HOLD = 1.0


def director_of(scene: Scene) -> "Director":
    """Made on first use, since a lesson's own `__init__` may never call ours."""
    if "_netlecture_director" not in vars(scene):
        vars(scene)["_netlecture_director"] = Director(scene)
    director: Director = vars(scene)["_netlecture_director"]
    return director


def _prompter_for(scene: Scene, adaptation: Adaptation) -> Prompter | None:
    if script := getattr(scene, "_chosen_script", None):
        return Prompter(script)
    file = getattr(sys.modules.get(type(scene).__module__), "__file__", None)
    folder = lesson_folder(Path(file)) if file else None
    return Prompter(load_script(folder, adaptation)) if folder else None


def _with_beats(step: Step, beats: tuple[int, ...], fps: int) -> Step:
    """A scripted step also ends on a short one, so that its last picture is seen."""
    beats = () if step.voice == RECORDED else beats
    sentences, words, beat = [], 0, round(_BEAT * fps)
    for sentence in step.sentences:
        sentences.append(sentence.delayed(beat * sum(place <= words for place in beats)))
        words += len(sentence.said_frames)
    end = step.end + beat * len(beats) + round(_CLOSING_BEAT * fps)
    return replace(step, sentences=tuple(sentences), end=end)


class Director:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.theme = settle_theme(scene)
        self.narrator = Narrator()
        self.fps = round(config.frame_rate)
        self.is_explaining = True
        """False while only the heading moves, which does not count as the lesson's motion."""
        self.is_skipping = False
        """While True, animations jump to their ends, and no time passes."""
        self._is_closing = False
        self._steps: list[Step] = []
        self._chapters: list[Chapter] = []
        self._subcaptions: list[Sentence] = []
        self._running: RunningStep | None = None
        self._frames_owed, self._is_finished = 0.0, False
        self._adaptation: Adaptation = getattr(scene, "_adaptation", Adaptation())
        self._prompter = _prompter_for(scene, self._adaptation)
        self._has_begun = self._skips_one_step = False
        use_prompter(self._prompter)
        script = self._prompter and self._prompter.script
        self._title = self._words("title") or (script.title if script else type(scene).__name__)
        self._goal = self._words("goal") or (script.goal if script else "")
        self.heading = self._pinned(banner(self._title))
        scene.mobjects.insert(0, self.heading)
        self.lens = Lens()
        manim_hooks.fit_lens(scene, self.lens)

    @property
    def frame(self) -> int:
        return round(self._scene.renderer.time * self.fps)

    @property
    def steps_done(self) -> int:
        return len(self._steps)

    @property
    def cue(self) -> str:
        """The last that the running step has reached, if any."""
        return self._running.cue if self._running else ""

    @property
    def labels(self) -> str:
        """All that the script may put on screen, if only while something moves."""
        return repr(self._prompter and self._prompter.script.labels)

    @property
    def unused_labels(self) -> list[str]:
        return self._prompter.unused_labels if self._prompter else []

    @property
    def unused_values(self) -> tuple[str, ...]:
        """A sentence on each value of facts.py that the script does not use."""
        return self._prompter.script.unused if self._prompter else ()

    @property
    def timeline(self) -> Timeline:
        is_opened = self._chapters and not self._chapters[0].start
        chapters = self._chapters if is_opened else [Chapter(0, self._title), *self._chapters]
        return Timeline(
            self._words("title") or self._title,
            self._words("goal") or self._goal,
            self.fps,
            tuple(map(self._with_subcaptions, self._steps)),
            tuple(chapter for chapter in chapters if chapter.start < self.frame),
        )

    def start_chapter(self, title: str) -> None:
        self._end_step()
        self._chapters = [c for c in self._chapters if c.start < self.frame]
        self._chapters.append(Chapter(self.frame, " ".join(title.split())))

    def start_step(
        self, text: str, spoken: str | None, is_question: bool = False, answer: str = ""
    ) -> RunningStep:
        words = partial(reworded, words=self._adaptation.words, is_template=False)
        step = self._plan(words(text), spoken and words(spoken))
        step = replace(step, is_question=is_question, answer=words(answer))
        running = RunningStep(
            self._scene, step, self.fps, self._end_step, text, self._adaptation.words
        )
        self._running = running
        with self._aside(running):
            if is_question and step.sentences:
                self._show_heading(banner(step.sentences[-1].text))
            else:
                self._clear_heading()
        return running

    def start_scripted_step(self, name: str) -> CuedStep:
        words = current_prompter().step(name)
        if words.before not in ("", getattr(self._scene, "_followed_by", "")):
            self._close_film()
        elif words.chapter:
            self.start_chapter(words.chapter)
        step = replace(
            _with_beats(self._plan(words.text, words.said, name), words.beats, self.fps),
            is_question=bool(words.answer),
            answer=words.answer,
            id=name,
            shows=words.shows,
        )
        self._is_closing |= bool(words.before)
        if words.is_skipped and not self.is_skipping:
            self.is_skipping = self._skips_one_step = True
        place = current_prompter().place(name)
        running = CuedStep(self._scene, step, self.fps, self._end_step, words, place)
        self._running = running
        with self._aside(running):
            self._clear_heading()
        if words.answer and not words.is_skipped:
            self.heading = self._pinned(banner(step.sentences[-1].text))
            running.show_when_asked(self.heading)
        return running

    @property
    def is_past_poster(self) -> bool:
        """The poster is the first question, so that it gives no answer away, or else the end."""
        return self._is_closing or any(step.is_question for step in self._steps)

    def start_section(self, is_skipped: bool) -> None:
        self.end_step_outside_its_block()
        self.is_skipping = is_skipped

    def add_subcaption(self, text: str, seconds: float, offset: float) -> None:
        start = max(0, self.frame + round(offset * self.fps))
        if text.strip() and not self.is_skipping:
            end = start + max(1, round(seconds * self.fps))
            self._subcaptions.append(Sentence(start, end, " ".join(text.split())))

    def end_step_outside_its_block(self) -> None:
        if self._running and not self._running.is_open:
            self._end_step()

    def wait(
        self, seconds: float, until: Callable[[], bool] | None, is_frozen: bool | None
    ) -> None:
        """What rounding to frames takes from one wait goes to the next."""
        wanted = max(seconds, 0) * self.fps + self._frames_owed
        frames = max(0, round(wanted))
        self._frames_owed = wanted - frames
        manim_hooks.hold(self._scene, frames, self.fps, until, is_frozen)

    def finish(self) -> None:
        self._close_film()
        if self._prompter:
            self._prompter.refuse_unused_steps()

    def _close_film(self) -> None:
        """Whatever is played after this is not seen."""
        if not self._is_finished:
            self._end_step()
            self.is_skipping = False
            self._hold(_FINAL_HOLD)
            last = self._steps.pop() if self._steps else Step(0, 0, "")
            self._steps.append(replace(last, end=self.frame))
            self.is_skipping = self._is_finished = True
            manim_hooks.stop_filming(self._scene)

    def _plan(self, text: str, spoken: str | None, name: str = "") -> Step:
        if self._running and self._running.is_open:
            raise RuntimeError("a step cannot start inside another; end the `with` block first")
        self._end_step()
        recording = self.narrator.recordings.get(name.lower() or str(self.steps_done + 1))
        sentences = self.narrator.place(text, spoken, self.frame, self.fps, recording)
        end = sentences[-1].end if sentences else self.frame
        voice = RECORDED if recording and sentences else ""
        return Step(self.frame, end, " ".join(text.split()), sentences, voice=voice)

    def _words(self, attribute: str) -> str:
        """Scenes often reuse `self.title` for a mobject."""
        values = (getattr(owner, attribute) for owner in (self._scene, type(self._scene)))
        return " ".join(next((value for value in values if isinstance(value, str)), "").split())

    def _hold(self, seconds: float) -> None:
        manim_hooks.hold(self._scene, max(0, round(seconds * self.fps)), self.fps)

    def _end_step(self) -> None:
        running, self._running = self._running, None
        step = (
            running.planned if running else Step(self._steps[-1].end if self._steps else 0, 0, "")
        )
        was_skipping = self.is_skipping
        # Speech that has begun needs its time, whatever is skipped after it.
        self.is_skipping &= self.frame == step.start
        if step.sentences:
            self._hold((step.end - self.frame) / self.fps + _PAUSE_AFTER_SPEECH)
        if running and step.is_question:
            with self._aside(running):
                self._leave_time_to_think()
        if self.frame > step.start:
            if running:
                self._hold(1 / self.fps)
            self._steps.append(replace(step, end=self.frame))
        self.is_skipping = was_skipping and not self._skips_one_step
        self._has_begun, self._skips_one_step = self._has_begun or bool(running), False

    def _with_subcaptions(self, step: Step) -> Step:
        added = [
            replace(caption, end=min(caption.end, self.frame))
            for caption in self._subcaptions
            if step.start <= caption.start < step.end
        ]
        sentences = sorted([*step.sentences, *added], key=lambda sentence: sentence.start)
        text = " ".join(sentence.text for sentence in sentences) if added else step.text
        return replace(step, text=text, sentences=tuple(sentences))

    @contextmanager
    def _aside(self, running: RunningStep) -> Iterator[None]:
        running.is_open, self.is_explaining = True, False
        yield
        running.is_open, self.is_explaining = False, True

    def _pinned(self, figure: Figure) -> Figure:
        manim_hooks.fix_in_frame(self._scene, figure)
        return figure.pinned()

    def _clear_heading(self) -> None:
        """The title stays for the first step, and a question for its own."""
        if (self._steps or self._has_begun) and self.heading.submobjects:
            self._scene.play(Vanish(self.heading), run_time=0.2)
            self.heading = Figure()

    def _show_heading(self, heading: Figure) -> None:
        self._scene.play(Vanish(self.heading), run_time=0.15)
        self._scene.play(Appear(self._pinned(heading)), run_time=0.2)
        self.heading = heading

    def _leave_time_to_think(self) -> None:
        time_left = Knob(1)
        ring = self._pinned(countdown(time_left, self.heading))
        self._scene.add(ring)
        self._scene.play(time_left.to(0, _THINKING_TIME, linear))
        self._scene.remove(ring)
