#import "style.typ": accent, course, muted

#let name = course.title + ": " + course.kind
#set document(title: name, author: course.author, date: none)
#set page(paper: "a4", margin: 16mm)
#set text(10.5pt, lang: course.language, font: ("Libertinus Serif", "New Computer Modern Math"))
#show heading.where(level: 1): set text(18pt, weight: "regular")
#show heading.where(level: 2): set text(12pt)
#show heading.where(level: 2): set block(above: 6mm, below: 3.5mm)

#let rule = 0.5pt + muted
#let letter(index) = numbering("(a)", index + 1)
#let marks(count) = [#count #if count == 1 [mark] else [marks]]
#let total(paper) = paper.lessons.map(one => one.exercises.map(it => it.marks).sum()).sum()
#let is-typed(exercise) = exercise.tolerance != none
#let right-index(exercise) = exercise.choices.position(choice => choice.mistake == "")

// A line should not end inside ReLU[x − 5], (2, 3) or x = 4.
#let unbroken(words) = words.replace(
  regex("\\[[^\\[\\]]{1,24}\\]|\\([^()]{1,24}\\)| = "),
  found => found.text.replace(" ", "\u{a0}"),
)

// Pages that are numbered among themselves, and name their part, since they get separated.
#let part(id, label-text, body) = page(
  footer: context {
    set text(8.5pt, fill: muted)
    label-text
    h(1fr)
    [Page #counter(page).display() of #counter(page).at(label(id)).first()]
  },
  [#counter(page).update(1)#body#metadata(none)#label(id)],
)

#let with-figure(exercise, size, body) = if exercise.figure == "" { body } else {
  let width = int(exercise.figure.match(regex("width=.(\\d+)")).captures.first()) * size
  let picture = image(bytes(exercise.figure), format: "svg", alt: exercise.figure_alt, width: width)
  if width > 85mm { stack(spacing: 3mm, picture, body) } else {
    grid(columns: (auto, 1fr), gutter: 6mm, picture, body)
  }
}

#let choices(exercise) = {
  let longest = calc.max(..exercise.choices.map(choice => choice.text.clusters().len()))
  let across = if exercise.figure != "" or longest > 42 { 1 } else if longest > 17 { 2 } else { 4 }
  grid(
    columns: (6.5mm, 1fr) * across,
    row-gutter: 2.8mm,
    ..exercise.choices.enumerate().map(((index, choice)) => (letter(index), choice.text)).flatten(),
  )
}

#let questions(lessons, body) = for lesson in lessons {
  heading(level: 2)[#lesson.number #h(0.5em) #lesson.title]
  for (number, exercise) in lesson.exercises.enumerate(start: 1) {
    let worth = if course.kind != "exercises" { text(9pt, fill: muted, marks(exercise.marks)) }
    block(breakable: false, below: 5mm, grid(
      columns: (10mm, 1fr, if worth == none { 0mm } else { 15mm }),
      align: (left, left, right),
      row-gutter: 3mm,
      strong[#lesson.number.#number], par(unbroken(exercise.question)), worth,
      none, grid.cell(colspan: 2, body(exercise)),
    ))
  }
}

#let to-practise(exercise) = if exercise.figure != "" or not is-typed(exercise) {
  with-figure(exercise, 0.62pt, if not is-typed(exercise) { choices(exercise) })
}

#let to-answer(exercise) = with-figure(exercise, 0.66pt, {
  if not is-typed(exercise) { choices(exercise) }
  // The longer the working, the more room it takes.
  let steps = calc.clamp(exercise.working.len(), 1, 5)
  let room = if is-typed(exercise) { 12mm + 8mm * steps } else { 9mm * steps }
  let field = box(width: if is-typed(exercise) { 28mm } else { 12mm }, height: 8mm, stroke: rule)
  block(width: 100%, height: room, above: 0mm, align(bottom + right, grid(
    columns: 2, gutter: 2mm, align: horizon, text(9pt, fill: muted)[Answer], field,
  )))
})

#let worked(exercise) = with-figure(exercise, 0.5pt, {
  let named(index) = {
    if not is-typed(exercise) [#letter(index) ]
    exercise.choices.at(index).text.trim(".", at: end)
  }
  block(stroke: (left: 2pt + accent), inset: (left: 7pt, y: 3pt), {
    par(text(fill: accent, weight: "bold", named(right-index(exercise))))
    if exercise.working.len() > 1 { enum(..exercise.working) } else { exercise.working.join() }
  })
  set text(9pt, fill: muted)
  set par(spacing: 0.7em)
  for (index, choice) in exercise.choices.enumerate() {
    if choice.mistake != "" { par[Wrong: #emph(named(index)). #choice.mistake] }
  }
})

#let paper-head(paper) = {
  let version = box(stroke: 1pt, inset: 2.5mm, text(13pt, weight: "bold")[Version #paper.letter])
  grid(columns: (1fr, auto), gutter: 5mm, align: horizon, heading(name), version)
  if course.author != "" { par(text(fill: muted, course.author)) }
  let blank(width) = box(width: width, stroke: (bottom: rule))
  block(above: 9mm)[Name #blank(1fr) #h(8mm) Total #blank(14mm) of #marks(total(paper))]
  par(text(fill: muted)[Write each answer in its box: a number, or the letter of the one right choice. Work in the space beside it.])
}

#let answer-key(papers) = {
  let short(exercise) = {
    let index = right-index(exercise)
    if is-typed(exercise) { exercise.choices.at(index).text } else { numbering("a", index + 1) }
  }
  let rows = for (place, lesson) in papers.first().lessons.enumerate() {
    for (index, exercise) in lesson.exercises.enumerate() {
      if index == 0 { (table.hline(stroke: rule),) }
      (strong[#lesson.number.#(index + 1)], text(fill: muted)[#exercise.marks])
      papers.map(paper => short(paper.lessons.at(place).exercises.at(index)))
    }
  }
  set text(9.5pt)
  table(
    columns: (16mm, 13mm, ..(15mm - 0.1mm,) * papers.len()),
    align: center,
    stroke: none,
    inset: (x: 0pt, y: 1.3mm),
    fill: (x, _) => if x > 1 and calc.even(x) { luma(242) },
    table.header([Question], [Marks], ..papers.map(paper => strong(paper.letter))),
    ..rows,
  )
}

#if course.kind == "exercises" {
  part("practice", name, {
    heading(name)
    if course.author != "" { par(course.author) }
    par(text(fill: muted)[Find the number, or the one right choice. The course page checks your answer, and shows the working.])
    questions(course.lessons, to-practise)
  })
} else if course.kind == "quiz" {
  for (index, paper) in course.papers.enumerate() {
    // On an odd page, so that no two papers share a sheet that is printed on both sides.
    if index > 0 { pagebreak(to: "odd", weak: true) }
    part(paper.letter, [#name, version #paper.letter], {
      paper-head(paper)
      questions(paper.lessons, to-answer)
    })
  }
} else {
  part("key", [#name, answer key], {
    heading(name)
    par[The answers of each version, which has #marks(total(course.papers.first())) in all. The worked steps follow.]
    course.papers.chunks(10).map(answer-key).join()
  })
  for paper in course.papers {
    part(paper.letter, [#name, version #paper.letter], {
      heading[Version #paper.letter]
      questions(paper.lessons, worked)
    })
  }
}
