const presenter = (() => {
  const dialog = one("#presenter");
  const room = one(".room", dialog);
  const screen = one(".screen", dialog);
  const stops = course.lessons.flatMap((lesson, lessonIndex) =>
    lesson.steps.map((step, number) => ({ ...step, lesson, lessonIndex, number })),
  );
  const switches = { mute: false, captions: false, notes: false };
  const FRAMES_TO_BRAKE = 4;
  let position = 0;
  let hasPlayed = false;
  let video = null;
  let latestMove = 0;
  let idleTimer;

  function videoFor(stop) {
    if (video?.lesson === stop.lesson) return video;
    const source = one("video", articles[stop.lessonIndex]).src;
    const fresh = element("video", { src: source, playsinline: "", preload: "auto" });
    fresh.lesson = stop.lesson;
    fresh.captions = addCaptions(fresh, stop.lesson);
    // It loads behind the one on show, which stays until the new frame is ready.
    screen.prepend(fresh);
    return fresh;
  }

  async function go(target, how) {
    const move = ++latestMove;
    const stop = stops[(position = target)];
    const { fps } = stop.lesson;
    hasPlayed = how !== "wait";
    describe(stop);
    video?.pause();
    const next = videoFor(stop);
    const isThere = how === "play" && !next.seeking && next.readyState > 1 &&
      Math.abs(next.currentTime * fps - stop.start) < 1;
    if (!isThere) await seekToFrame(next, how === "hold" ? stop.end - 1 : stop.start, fps);
    if (move !== latestMove) return;
    for (const other of all("video", screen)) if (other !== next) other.remove();
    video = next;
    applySwitches();
    if (how === "play") await playUntil(stop.end, fps, move);
    if (move === latestMove) dialog.dataset.state = "holding";
  }

  async function playUntil(end, fps, move) {
    await video.play().catch(() => {});
    // Pausing is not exact, so stop just short and then step to the last frame.
    while (move === latestMove && !video.paused && video.currentTime * fps < end - FRAMES_TO_BRAKE) {
      await new Promise((resolve) => setTimeout(resolve, 8));
    }
    if (move !== latestMove) return;
    video.pause();
    await seekToFrame(video, end - 1, fps);
  }

  function describe(stop) {
    dialog.dataset.state = "moving";
    one(".position", dialog).textContent =
      `${stop.lesson.title}: step ${stop.number + 1} of ${stop.lesson.steps.length}`;
    const upcoming = stops[position + hasPlayed];
    one(".now", dialog).textContent = hasPlayed ? stop.text : "Press → to begin.";
    one(".next", dialog).textContent = upcoming ? `Next: ${upcoming.text}` : "The end.";
  }

  function applySwitches() {
    for (const [name, isOn] of Object.entries(switches)) {
      one(`[data-action=${name}]`, dialog).setAttribute("aria-pressed", isOn);
    }
    one(".notes", dialog).hidden = !switches.notes;
    if (!video) return;
    video.muted = switches.mute;
    video.captions.mode = switches.captions ? "showing" : "hidden";
  }

  function act(action) {
    if (action in switches) {
      switches[action] = !switches[action];
      applySwitches();
    } else if (action === "forward" && position + hasPlayed < stops.length) {
      go(position + hasPlayed, "play");
    } else if (action === "back") {
      if (position) go(position - 1, "hold");
      else go(0, "wait");
    } else if (action === "replay") {
      go(position, "play");
    } else if (action === "close") {
      dialog.close();
    }
  }

  function wake() {
    room.classList.remove("idle");
    clearTimeout(idleTimer);
    idleTimer = setTimeout(() => room.classList.add("idle"), 2500);
  }

  const KEYS = {
    ArrowRight: "forward", ArrowDown: "forward", PageDown: "forward", " ": "forward",
    ArrowLeft: "back", ArrowUp: "back", PageUp: "back",
    r: "replay", m: "mute", c: "captions", n: "notes", Escape: "close",
  };
  dialog.addEventListener("keydown", (event) => {
    const action = KEYS[event.key] ?? KEYS[event.key.toLowerCase()];
    const pressesButton = event.key === " " && event.target.matches("button");
    if (!action || pressesButton || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act(action);
  });
  dialog.addEventListener("click", (event) =>
    act(event.target.closest(".screen") ? "forward" : event.target.dataset.action),
  );
  dialog.addEventListener("pointermove", wake);
  dialog.addEventListener("close", () => {
    latestMove++;
    screen.replaceChildren();
    video?.pause();
    video = null;
    if (document.fullscreenElement) document.exitFullscreen();
    showLesson(stops[position].lessonIndex);
    one(".present", articles[stops[position].lessonIndex]).focus();
  });

  return {
    open(lessonIndex) {
      dialog.showModal();
      room.focus();
      room.requestFullscreen?.().catch(() => {});
      wake();
      go(stops.findIndex((stop) => stop.lessonIndex === lessonIndex), "wait");
    },
  };
})();
