// What the games' templates draw with.

#let job = json("job.json")
#let width = job.card.width * 1mm
#let height = job.card.height * 1mm

#let ink = rgb("#2f2a1f")
#let leaf = rgb("#2f7d3b")
#let cream = rgb("#fffcf2")

/// A background, unless ink is being saved.
#let tint(colour) = if job.save_ink { none } else { rgb(colour) }

#let picture(name, ..size) = image(bytes(job.pictures.at(name)), format: "svg", ..size)

/// A card's main picture. To save ink, it covers half the area.
#let subject(name, width) = scale(if job.save_ink { 70% } else { 100% }, picture(name, width: width))

#let heavy(size, colour, words) = text(size: size, weight: 900, fill: colour, words)

#let at(x, y, body) = place(top + left, dx: x, dy: y, body)

/// `body` in the middle of a box, in type that shrinks until it fits. Rather than print what
/// a child could not read, it fails.
#let fitted(width, height, size, body) = context {
  let typeset(size) = {
    set par(leading: 0.48em)
    text(size: size, body)
  }
  let sizes = range(int(size / 0.5pt), 12, step: -1).map(halves => halves * 0.5pt)
  let fitting = sizes.find(size => measure(typeset(size), width: width).height <= height)
  assert(fitting != none, message: "too long for its card: " + repr(body))
  box(width: width, height: height, align(center + horizon, typeset(fitting)))
}

/// One line, made smaller if it is wider than `width`.
#let squeezed(width, body) = context {
  let wide = measure(body).width
  scale(calc.min(1, width / wide) * 100%, reflow: true, box(width: wide + 0.1pt, body))
}

/// A card's rounded panel. The white around it forgives a crooked cut, and a printer's drift.
#let panel(fill: none, outline: ink, body) = at(2.5mm, 2.5mm, block(
  width: width - 5mm,
  height: height - 5mm,
  radius: 4mm,
  clip: true,
  fill: fill,
  stroke: if job.save_ink { 0.8pt + outline } else if fill != none { 0.8pt + fill.darken(12%) },
  body,
))

/// A back that spares the ink: a small picture over the game's name.
#let plain-back(name) = panel(outline: luma(160), align(center + horizon, stack(
  spacing: 4mm,
  picture(name, width: 16mm),
  squeezed(45mm, heavy(12pt, luma(110), job.words.title)),
)))

/// Six round counters in the place of a card. Their backs are the same.
#let counters(name, colour) = place(center + horizon, grid(
  columns: 2,
  gutter: 2mm,
  ..range(6).map(_ => circle(
    radius: 12.5mm,
    inset: 0pt,
    fill: tint(colour),
    stroke: 0.5pt + luma(120),
    align(center + horizon, picture(name, width: 16mm)),
  )),
))
