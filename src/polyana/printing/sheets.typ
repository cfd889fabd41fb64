// Nine pieces to a page, in its very middle, so that a back lands behind its face.
#import "drawing.typ": at, height, job, width
#import "game.typ": back, face

#let cut-marks = {
  let mark(x, y, angle) = at(x, y, line(length: 3.5mm, angle: angle, stroke: 0.4pt))
  for n in range(4) {
    mark(n * width, -1mm, -90deg)
    mark(n * width, 3 * height + 1mm, 90deg)
    mark(-1mm, n * height, 180deg)
    mark(3 * width + 1mm, n * height, 0deg)
    // These remain to cut by, once the margins are gone.
    for row in range(4) {
      at(n * width - 1mm, row * height, line(length: 2mm, stroke: 0.3pt + luma(130)))
      at(n * width, row * height - 1mm, line(length: 2mm, angle: 90deg, stroke: 0.3pt + luma(130)))
    }
  }
}

#let footer(film) = at(0mm, 3 * height + 2.5mm, {
  set text(size: 7pt, fill: luma(90))
  grid(
    columns: (width,) * 3,
    align: center,
    job.words.unofficial,
    if film { job.words.film } else { job.words.size },
    context [#job.words.title · #here().page()],
  )
})

#let sheet(pieces, draw, column, margins) = page(margin: 0pt, place(center + horizon, block(
  width: 3 * width,
  height: 3 * height,
  {
    for (n, piece) in pieces.enumerate() {
      let drawn = block(width: width, height: height, align(top + left, draw(piece)))
      at(column(calc.rem(n, 3)) * width, calc.quo(n, 3) * height, drawn)
    }
    margins
  },
)))

#let sheets(pieces, film: false) = {
  for nine in pieces.chunks(9) {
    sheet(nine, face, column => column, cut-marks + footer(film))
    // Turned over its long edge, a page has its columns the other way round.
    if job.backs and not film { sheet(nine, back, column => 2 - column, none) }
  }
}
