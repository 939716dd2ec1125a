"""Compares voices on whole lessons: estimated quality, misheard words, pace and cost."""

import argparse
import re
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import distillmos
import jiwer
import numpy as np
import torch
from scipy.signal import resample_poly
from transformers import WhisperForConditionalGeneration, WhisperProcessor

from netlecture.script.words import load_script
from netlecture.speech.sentences import sentences
from netlecture.speech.spoken import PRONUNCIATIONS, spoken_form
from netlecture.speech.voices import find_voice

RATE = 16_000
PAUSE = 0.3
MOS_WINDOW = 122_880
GLOSSARY = "Glossary: ReLU, theta, phi."
TERM_SENTENCES = {
    "relu": [
        "The most common choice is the ReLU.",
        "Pass that line through a ReLU, and it gains a bend.",
        "ReLU keeps what is positive.",
        "So the unit computes ReLU of 3.",
        "Is a ReLU smooth?",
        "With ReLU, the slope is either 0 or 1.",
        "Every ReLU network is made of flat pieces.",
        "We swap the sigmoid for ReLU and train again.",
    ],
    "theta": [
        "The bias of the unit is θ₂₀.",
        "Raise θ, and the line gets steeper.",
        "θ₁₁ sets the slope.",
        "Which θ would you change?",
        "The joint sits where θ times x cancels the bias.",
        "Here θ equals minus 2.",
        "Each unit has its own θ.",
        "Keep θ₃₁ fixed for now.",
    ],
    "phi": [
        "The output's bias is ϕ₀.",
        "Raise ϕ, and the hinge gets steeper.",
        "ϕ₁ scales the first unit.",
        "Which ϕ would you change?",
        "The parameters, ϕ, are all that training moves.",
        "Here ϕ equals minus 2.",
        "Each unit has its own ϕ.",
        "Keep ϕ₃ fixed for now.",
    ],
}
Sound = np.ndarray


class Listener:
    """Whisper. It may first be told the terms, as a student who sees them on screen is."""

    def __init__(self, name: str) -> None:
        self._processor = WhisperProcessor.from_pretrained(name)
        self._model = WhisperForConditionalGeneration.from_pretrained(name, use_kernels=False)

    def heard(self, sound: Sound, hint: str = "") -> list[str]:
        inputs = self._processor(sound, sampling_rate=RATE, return_tensors="pt")
        prompt = self._processor.get_prompt_ids(hint, return_tensors="pt") if hint else None
        tokens = self._model.generate(
            inputs.input_features, language="en", prompt_ids=prompt, max_length=150
        )
        return self.words(self._processor.decode(tokens[0], skip_special_tokens=True))

    def words(self, text: str) -> list[str]:
        """In one spelling, with each digit as a word: "h1 0" and "h ten" are both h, 1, 0."""
        plain = self._processor.tokenizer.normalize(text)
        return re.findall(r"[a-z]+|\d", re.sub(r"\bone\b", "1", plain))


def as_written(spoken: str) -> str:
    for word, sound in {**PRONUNCIATIONS, "a": "[[ˈeɪ]]"}.items():
        if sound.startswith("[["):
            spoken = spoken.replace(sound, word)
    return spoken


def spoken_steps(lessons: Sequence[Path]) -> list[list[str]]:
    steps = (step for folder in lessons for step in load_script(folder).steps.values())
    return [[spoken_form(one) for one in sentences(step.said)] for step in steps]


def synthesised(name: str, steps: list[list[str]]) -> tuple[list[Sound], float]:
    """Each step's sound, and the CPU time that all of them took."""
    voice = find_voice(name)
    engine, pause = voice.load(), np.zeros(round(PAUSE * voice.sample_rate))
    start, sounds = time.process_time(), []
    for step in steps:
        said = (np.frombuffer(engine.say(one, 1)[1], np.int16) / 2**15 for one in step)
        sound = np.concatenate([part for one in said for part in (one, pause)])
        sounds.append(resample_poly(sound, RATE, voice.sample_rate).astype(np.float32))
    return sounds, time.process_time() - start


def quality(sound: Sound) -> np.ndarray:
    """Distill-MOS of each window of 7.68 seconds."""
    model = distillmos.ConvTransformerSQAModel(segmenting_in_forward=False).eval()
    windows = sound[: len(sound) // MOS_WINDOW * MOS_WINDOW].reshape(-1, 1, MOS_WINDOW)
    return np.array([float(model(torch.from_numpy(window))) for window in windows])


def mishearings(meant: list[str], heard: list[str]) -> Iterator[tuple[list[str], list[str]]]:
    for part in jiwer.process_words(" ".join(meant), " ".join(heard)).alignments[0]:
        if part.type != "equal":
            yield (
                meant[part.ref_start_idx : part.ref_end_idx],
                heard[part.hyp_start_idx : part.hyp_end_idx],
            )


def report(name: str, steps: list[list[str]], listener: Listener) -> None:
    sounds, cpu_seconds = synthesised(name, steps)
    whole = np.concatenate(sounds)
    seconds, scores = len(whole) / RATE, quality(whole)
    texts = [as_written(" ".join(step)) for step in steps]
    print(f"{name}: Distill-MOS {scores.mean():.2f} ± {scores.std() / len(scores) ** 0.5:.2f}")
    print(f"  {len(' '.join(texts).split()) * 60 / seconds:.0f} words a minute, {seconds:.0f} s")
    print(f"  {cpu_seconds / seconds:.2f} s of CPU time a second")
    meant = [listener.words(text) for text in texts]
    wrong = [
        pair
        for words, sound in zip(meant, sounds, strict=True)
        for pair in mishearings(words, listener.heard(sound))
    ]
    errors = sum(max(map(len, pair)) for pair in wrong)
    print(f"  {errors} of {sum(map(len, meant))} words differ")
    pairs = Counter(" as ".join(repr(" ".join(side)) for side in pair) for pair in wrong)
    print("  " + ", ".join(f"{pair} ({count})" for pair, count in pairs.most_common()), flush=True)


def report_terms(name: str, listener: Listener) -> None:
    for term, texts in TERM_SENTENCES.items():
        sounds, _ = synthesised(name, [[spoken_form(text)] for text in texts])
        for hint in ("", GLOSSARY):
            heard = (listener.heard(sound, hint) for sound in sounds)
            missed = [" ".join(words) for words in heard if term not in words]
            how = "with the glossary" if hint else "unaided"
            print(
                f"  {term}, {how}: {len(texts) - len(missed)} of {len(texts)} {missed}", flush=True
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("voices", nargs="+")
    parser.add_argument("--lessons", nargs="+", type=Path, required=True, help="their folders")
    parser.add_argument("--listener", default="openai/whisper-base")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_grad_enabled(False)
    steps, listener = spoken_steps(arguments.lessons), Listener(arguments.listener)
    for name in arguments.voices:
        report(name, steps, listener)
        report_terms(name, listener)


if __name__ == "__main__":
    main()
