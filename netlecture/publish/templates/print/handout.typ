#import "style.typ": *
#show: printed.with("", logo: if course.has_logo { "logo.png" })
#set text(11pt)
#set par(leading: 0.6em, spacing: 1em)
#set list(spacing: 0.8em, marker: text(fill: accent)[•])
#set enum(spacing: 0.8em)
#set math.mat(delim: "[")
#set math.vec(delim: "[")
#show heading.where(level: 1): set text(22pt)
#show heading.where(level: 1): set block(above: 0pt, below: 3.4mm)
#show heading.where(level: 2): set text(12pt, fill: accent)
#show heading.where(level: 2): set block(above: 5mm, below: 2.6mm)

#let wash = rgb("#F1F6F3")
#let gutter = 8mm
#let shortest-figure = 45mm
#let largest-scale = 0.5

#let maths(source, block: false) = math.equation(
  block: block, alt: source, eval(source, mode: "math").body,
)
#let rich(runs) = for (kind, text) in runs {
  if kind == "maths" { box(maths(text)) }
  else if kind == "sub" { sub(typographic: false, text) }
  else if kind == "sup" { super(typographic: false, text) }
  else { text.replace(regex("(\\w)'"), found => found.captures.first() + "’") }
}

#let shrunk-to-fit(body) = layout(room => {
  let factor = calc.min(1, room.width / calc.max(measure(body).width, 1pt))
  text(size: factor * 1em, body)
})

#let name-of(formula) = text(0.85em, fill: muted, rich(formula.name))

#let displayed(formula, size, alignment) = {
  show math.equation: set align(alignment)
  show math.equation: set block(spacing: 0pt)
  text(size, shrunk-to-fit(maths(formula.maths, block: true)))
}

#let formulas(lesson) = if lesson.formulas.len() > 0 {
  block(above: 5mm, fill: wash, radius: 1.5mm, inset: 3.5mm, width: 100%, {
    for row in lesson.formulas.chunks(2) {
      grid(
        columns: (1fr,) * row.len(),
        column-gutter: 4mm,
        row-gutter: 2.6mm,
        align: center + horizon,
        ..row.map(name-of),
        ..row.map(one => displayed(one, 13pt, center)),
      )
    }
  })
}

// Two figures share one scale, so that their lettering matches. They stand side by side, unless
// one above the other makes them larger.
#let figures(lesson, height) = layout(room => {
  let sizes = lesson.figures.map(one => measure(image(one.file, alt: one.alt)))
  let (widths, heights) = (sizes.map(size => size.width), sizes.map(size => size.height))
  let gaps = (sizes.len() - 1) * gutter
  let abreast = calc.min((room.width - gaps) / widths.sum(), height / calc.max(..heights))
  let stacked = calc.min(room.width / calc.max(..widths), (height - gaps) / heights.sum())
  let is-stacked = stacked > 1.05 * abreast
  let factor = calc.min(if is-stacked { stacked } else { abreast }, largest-scale)
  let pictures = lesson.figures.zip(widths).map(((one, width)) => {
    image(one.file, alt: one.alt, width: calc.max(factor * width, 1pt))
  })
  let captions = lesson.figures.map(one => text(10pt, fill: muted, rich(one.caption)))
  block(breakable: false, grid(
    columns: if is-stacked { 1fr } else { widths.map(width => width / 1pt * 1fr) },
    column-gutter: gutter,
    row-gutter: 2mm,
    align: (_, row) => center + if row == 0 { horizon } else { top },
    ..if is-stacked { pictures.zip(captions).flatten() } else { pictures + captions },
  ))
})

#let example(lesson) = if lesson.example.len() > 0 {
  let (problem, ..steps) = lesson.example
  heading(level: 2)[Worked example]
  par(rich(problem))
  enum(..steps.map(rich))
}

#let definitions(lesson) = if lesson.definitions.len() > 0 {
  heading(level: 2)[Definitions]
  terms(
    spacing: 0.8em, hanging-indent: 0pt, separator: [: ],
    ..lesson.definitions.map(((term, meaning)) => terms.item(rich(term), rich(meaning))),
  )
}

#let mistakes(lesson) = if lesson.mistakes.len() + lesson.pitfalls.len() > 0 {
  heading(level: 2)[Common mistakes]
  let corrected = lesson.mistakes.map(((mistake, truth)) => [#emph[#rich(mistake).] #rich(truth)])
  list(..corrected, ..lesson.pitfalls.map(rich))
}

#let transcript(lesson) = for step in lesson.transcript {
  if step.chapter != "" { heading(level: 2, step.chapter) }
  par[#step.text #if step.answer != "" { emph[(#step.answer)] }]
}

#let notes(lesson, figure-height) = {
  for paragraph in lesson.idea { par(justify: true, text(12pt, rich(paragraph))) }
  block(above: 5mm, figures(lesson, figure-height))
  formulas(lesson)
  transcript(lesson)
  let sides = (example(lesson), definitions(lesson))
  if none in sides { sides.join() } else {
    block(above: 5.5mm, grid(columns: (1.15fr, 1fr), gutter: gutter, ..sides))
  }
  mistakes(lesson)
}

#let opens-part(index) = {
  let part = course.lessons.at(index).part
  part != "" and (index == 0 or course.lessons.at(index - 1).part != part)
}
#let parts = course.lessons.map(lesson => lesson.part).dedup()
#let label-of(part) = label("part" + str(parts.position(one => one == part)))
#let has-formulas = course.lessons.len() > 1 and course.lessons.any(lesson => lesson.formulas.len() > 0)

#if course.lessons.len() > 1 {
  set text(11.5pt)
  v(6mm)
  show outline.entry: set block(above: 1em)
  for part in parts {
    if part != "" { block(above: 1.9em, below: 1em, text(fill: accent, weight: "bold", part)) }
    outline(title: none, indent: 0pt, target: label-of(part))
  }
  if has-formulas { block(above: 2.2em, outline(title: none, target: <formulas>)) }
  pagebreak()
}

#for (index, lesson) in course.lessons.enumerate() {
  if index > 0 { pagebreak() }
  [#heading(numbering: "1", lesson.title)#label-of(lesson.part)]
  context [#metadata((lesson.id, here().page()))<report>]
  let about = (lesson.part, "video " + lesson.length).filter(one => one != "")
  block(below: 4mm, width: 100%, inset: (bottom: 2.4mm), stroke: (bottom: 0.6pt + accent), {
    text(9.5pt, fill: muted, if lesson.idea.len() > 0 { about.join(" · ") } else [#lesson.goal (#about.join(" · "))])
  })
  // The figure takes the room that the words leave on the page.
  context {
    let room = page.height - page.margin.length - here().position().y - 4mm
    let words = measure(notes(lesson, 0pt), width: page.width - 2 * page.margin.length).height
    let height = if lesson.transcript.len() > 0 and room - words < shortest-figure { 85mm } else {
      calc.max(room - words, shortest-figure)
    }
    notes(lesson, height)
  }
}

#if has-formulas {
  pagebreak()
  [#heading[Formulas]<formulas>]
  set text(9pt)
  columns(2, gutter: gutter, for (number, lesson) in course.lessons.enumerate(start: 1) {
    if lesson.formulas.len() > 0 {
      block(sticky: true, above: 3.2mm, below: 1.6mm, text(fill: accent, weight: "bold")[#number #h(0.4em) #lesson.title])
      for one in lesson.formulas {
        block(sticky: true, below: 1.9mm, name-of(one))
        block(above: 0pt, below: 2.4mm, width: 100%, displayed(one, 10pt, left))
      }
    }
  })
}
