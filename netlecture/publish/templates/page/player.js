const articles = all(".lesson");

function setUpLesson(article, index) {
  const lesson = course.lessons[index];
  const video = one("video", article);
  const scroller = one(".scroller", article);
  addCaptions(video, lesson).mode = "showing";

  for (const link of all("[data-frame]", article)) {
    link.addEventListener("click", async (event) => {
      event.preventDefault();
      if (link.hash) history.replaceState(null, "", link.hash);
      await seekToFrame(video, Number(link.dataset.frame), lesson.fps);
      video.play();
    });
  }
  const reached = (links) => links.findLast((link) => link.dataset.frame <= video.currentTime * lesson.fps);
  video.addEventListener("timeupdate", () => {
    const chapters = all(".chapters a", article);
    const steps = all("button", scroller);
    const step = reached(steps);
    if (step && !step.hasAttribute("aria-current") && !scroller.matches(":hover, :has(:focus-visible)")) {
      scroller.scrollTop = step.offsetTop - scroller.clientHeight / 3;
    }
    markCurrent(chapters, reached(chapters));
    markCurrent(steps, step);
  });
  one(".present", article).addEventListener("click", () => {
    video.pause();
    presenter.open(index);
  });
  for (const button of all(".copy", article)) {
    button.addEventListener("click", () => copyText(button.nextElementSibling.textContent, button));
  }
}

function showLesson(index) {
  articles.forEach((article, other) => {
    article.hidden = other !== index;
    if (article.hidden) one("video", article).pause();
    else one("video", article).preload = "metadata";
  });
  const cards = all(".cards a");
  markCurrent(cards, cards[index]);
}

function followLessonLink() {
  const state = addressState();
  const index = course.lessons.findIndex((lesson) => lesson.id === state.get("lesson"));
  if (index < 0) return;
  showLesson(index);
  one("h2", articles[index]).focus({ preventScroll: true });
  articles[index].scrollIntoView({ block: "nearest" });
  const { fps } = course.lessons[index];
  if (state.get("t") > 0) seekToFrame(one("video", articles[index]), Math.floor(state.get("t") * fps), fps);
}

articles.forEach(setUpLesson);
showLesson(0);
followLessonLink();
addEventListener("hashchange", followLessonLink);
for (const card of all(".cards a")) {
  card.addEventListener("click", () => card.hash === location.hash && followLessonLink());
}
