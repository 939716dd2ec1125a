#import "style.typ": *
#show: printed.with(course.kind)
#show heading.where(level: 1): set text(13pt, weight: "bold")
#show heading.where(level: 1): set block(above: 7mm)

#par(text(fill: muted, {
  [Each question has one right choice.]
  if course.kind == "exercises" [ The course page checks your answer, and shows the working.]
}))
#if course.kind == "quiz" { block(above: 8mm)[Name: #box(width: 90mm, stroke: (bottom: 0.5pt + muted))] }

#let letter(index) = numbering("(a)", index + 1)

#for lesson in course.lessons {
  heading[#lesson.number #h(0.5em) #lesson.title]
  for (number, exercise) in lesson.exercises.enumerate(start: 1) {
    block(breakable: false, below: 5mm, {
      par[#strong[#lesson.number.#number] #h(0.4em) #exercise.question]
      let choices = exercise.choices.enumerate()
      if course.kind == "solutions" {
        let (index, right) = choices.find(((_, choice)) => choice.mistake == "")
        marked({
          par(text(fill: accent, weight: "bold")[#letter(index) #right.text])
          enum(..exercise.working)
        })
        set text(9.5pt, fill: muted)
        let wrong = choices.filter(((_, choice)) => choice.mistake != "")
        list(marker: none, ..wrong.map(((index, one)) => [Not #letter(index) #one.text. #one.mistake]))
      } else {
        let is-short = choices.all(((_, choice)) => choice.text.clusters().len() < 18)
        pad(left: 8mm, grid(
          columns: (1fr,) * if is-short { 4 } else { 2 },
          gutter: 2.5mm,
          ..choices.map(((index, choice)) => [#letter(index) #h(0.3em) #choice.text]),
        ))
      }
    })
  }
}
