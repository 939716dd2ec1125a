// Which captions show. A reader's choice holds for every lesson.
import { all } from "./nodes.js";
import { prefer, preference } from "./preferences.js";

const OFF = "off";

/** @param {HTMLVideoElement} video */
const tracksOf = (video) =>
  /** @type {HTMLTrackElement[]} */ (all("track", video)).map(({ track }) => track);

/** The narration's own, unless the reader chose another that it has. @param {HTMLVideoElement} video */
function preferredTrack(video) {
  const tracks = tracksOf(video);
  return tracks.find(({ language }) => language === preference("captions")) ?? tracks[0];
}

/** @param {HTMLVideoElement} video */
export function showCaptions(video, areWanted = preference("captions") !== OFF) {
  const wanted = areWanted && preferredTrack(video);
  for (const track of tracksOf(video)) track.mode = track === wanted ? "showing" : "disabled";
}

/** Remembers what is chosen in the video's own menu. @param {HTMLVideoElement} video */
export function rememberCaptions(video) {
  // Otherwise the browser might turn it on again, as if the reader had.
  video.querySelector("track")?.removeAttribute("default");
  let hasData = false;
  video.addEventListener("emptied", () => {
    hasData = false;
  });
  video.addEventListener("loadeddata", () => {
    hasData = true;
    showCaptions(video);
  });
  video.textTracks.addEventListener("change", () => {
    // WebKit turns the page's captions off as it finds those inside the file.
    const isFindingTracks = !hasData && video.textTracks.length > tracksOf(video).length;
    if (isFindingTracks || !video.offsetParent) return;
    const showing = [...video.textTracks].find(({ mode }) => mode === "showing");
    const expected = preference("captions") === OFF ? undefined : preferredTrack(video);
    if (showing !== expected) prefer("captions", showing?.language ?? OFF);
  });
}
