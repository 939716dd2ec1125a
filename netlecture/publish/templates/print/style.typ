#let course = json(bytes(sys.inputs.course))
#let muted = rgb("#4A5361")
#let accent = rgb("#08744F")

#let printed(kind, body, logo: none) = {
  let name = course.title + if kind != "" { ": " + kind }
  set document(title: name, author: course.author, date: none)
  set page(paper: "a4", margin: (x: 16mm, y: 16mm), footer: context {
    set text(8.5pt, fill: muted)
    name
    h(1fr)
    counter(page).display()
  })
  set text(10.5pt, lang: course.language, font: ("Libertinus Serif", "New Computer Modern Math"))
  show title: set text(26pt, weight: "regular")
  show heading.where(level: 1): set text(17pt, weight: "regular")
  show heading.where(level: 1): set block(above: 9mm, below: 0.8em)
  show heading.where(level: 2): set text(11pt)
  if logo != none { block(below: 8mm, image(logo, alt: "Logo", height: 16mm)) }
  title(name)
  if course.author != "" { par(text(14pt, course.author)) }
  body
}

#let marked(body) = block(stroke: (left: 2pt + accent), inset: (left: 7pt, y: 3pt), body)
