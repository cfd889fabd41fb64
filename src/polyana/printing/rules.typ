// The rules sheet.
#import "drawing.typ": heavy, job, leaf, picture, tint
#import "game.typ" as game

#let words = job.words
#let margin = (x: 15mm, top: 12mm, bottom: 24mm)
#let gutter = 7mm

#let heading-row = grid(
  columns: (30mm, 1fr),
  column-gutter: 6mm,
  align: horizon,
  box(radius: 4mm, clip: true, picture("tile", width: 100%)),
  stack(spacing: 4mm, heavy(30pt, leaf, words.title), text(12pt, words.blurb)),
)

#let advice = block(
  width: 100%,
  inset: 4mm,
  radius: 4mm,
  fill: tint("#fff2c2"),
  stroke: 0.6pt + rgb("#e0d3ab"),
  heavy(12pt, leaf, words.making) + job.advice.map(par).join(),
)

#let rule(rule) = block(below: 1.6em, {
  block(sticky: true, grid(
    columns: (auto, 1fr),
    column-gutter: 3mm,
    align: horizon,
    picture(rule.picture, width: 3em, height: 3em, fit: "contain"), heavy(1.4em, leaf, rule.title),
  ))
  block(breakable: false, text(1.17em, rule.child))
  for line in rule.parent { block(breakable: false, text(fill: rgb("#635a47"), line)) }
})

/// In the largest type that keeps them to this page. Longer rules take both sides of a leaf.
#let in-columns(body) = context {
  let column = (page.width - 2 * margin.x - gutter) / 2
  let room = page.height - margin.bottom - here().position().y
  // Paragraphs are kept whole, so the columns never fill to the brim.
  let fits(size) = measure(text(size, body), width: column).height < 1.9 * room
  let size = (10.5pt, 9.5pt, 8.5pt, 8pt, 7.5pt).find(fits)
  columns(2, gutter: gutter, text(if size == none { 9.5pt } else { size }, body))
}

#let rules = {
  set page(
    margin: margin,
    footer-descent: 3mm,
    footer: text(7.5pt, (words.credit, words.disclaimer, words.notices).join(" ")),
  )
  set text(9.5pt)
  set par(leading: 0.55em, spacing: 0.85em)
  heading-row
  advice
  v(3mm)
  in-columns(job.rules.map(rule).join() + dictionary(game).at("example", default: none))
  // In duplex, the cards must begin on a fresh leaf.
  pagebreak(weak: true, to: if job.backs { "odd" })
}
