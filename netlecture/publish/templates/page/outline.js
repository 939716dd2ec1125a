// What the build put into the page. Times are in frames.

/**
 * @typedef {{
 *   start: number, end: number, settled: number, text: string, isAnswer: boolean, still: string,
 * }} Step
 * @typedef {{id: string, title: string, fps: number, file: string, steps: Step[]}} Film
 * @type {{title: string, lessons: Film[], whole: Film | null, reportsToLms: boolean}}
 */
export const course = JSON.parse(document.getElementById("course-data")?.textContent ?? "");

/** @param {Film} film @returns {Film | undefined} */
export const lessonAfter = (film) => course.lessons.find((_, k) => course.lessons[k - 1] === film);

/** @param {HTMLVideoElement} video @param {Film} film */
export const frameOf = (video, film) => Math.floor(video.currentTime * film.fps);
