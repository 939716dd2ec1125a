"""Code for embedding a lesson elsewhere. Paths are relative to the output folder."""

import html
from urllib.parse import quote

from netlecture.core.manifest import Video
from netlecture.publish.beamer import latex_path

_NEEDS = "Put the folder videos/ beside this file."


def own_label(video: Video) -> str:
    return "English" if video.language.split("-")[0] == "en" else video.language


def caption_files(video: Video) -> list[tuple[str, str, str]]:
    """The language, label and file of each track, starting with the narration's own."""
    translated = ((one.tag, one.label, video.file(f"{one.tag}.vtt")) for one in video.translations)
    return [(video.language, own_label(video), video.file("vtt")), *translated]


def snippets(video: Video) -> dict[str, str]:
    movie, poster = (quote(video.file(suffix)) for suffix in ("mp4", "png"))
    title = html.escape(video.timeline.title)
    tracks = caption_files(video)
    # Quarto copies to a website only what a page links or shows, so the fallback does both.
    inside = "".join(
        [
            f'  <source src="{movie}" type="video/mp4">\n',
            *(
                f'  <track kind="{"subtitles" if index else "captions"}" srclang="{tag}" '
                f'label="{html.escape(label)}" src="{quote(file)}"{"" if index else " default"}>\n'
                for index, (tag, label, file) in enumerate(tracks)
            ),
            f'  <a href="{movie}"><img src="{poster}" alt="{title}"></a>\n',
            *(f'  <a href="{quote(file)}">{html.escape(label)}</a>\n' for _, label, file in tracks),
        ]
    )

    def player(attributes: str) -> str:
        return f'<video controls {attributes}\n       aria-label="{title}">\n{inside}</video>'

    fitting, with_poster = 'style="width: 100%; max-width: 960px"', f' poster="{poster}"'
    on_a_slide = player(f'data-autoplay style="max-width: 100%; max-height: 620px"{with_poster}')
    needs_server = f"<!-- {_NEEDS} Captions need a web server, not file://. -->"
    return {
        "HTML": f"{needs_server}\n{player(fitting + with_poster)}",
        "reveal.js and Quarto": f"<!-- {_NEEDS} -->\n{on_a_slide}",
        # Jupyter resolves every relative address but a poster's.
        "Jupyter": f"%%html\n<!-- {_NEEDS} -->\n{player(fitting)}",
        "Beamer": (
            f"% {_NEEDS} In the preamble: \\usepackage{{multimedia}}\n"
            "\\begin{frame}[plain]\n"
            f"  \\edef\\lesson{{{latex_path(video.file(''))}}}\n"
            "  \\movie[externalviewer]{\\includegraphics[width=\\textwidth]{\\lesson png}}"
            "{\\lesson mp4}\n"
            "\\end{frame}"
        ),
    }
