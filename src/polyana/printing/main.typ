#import "drawing.typ": ink, job
#import "rules.typ": rules
#import "sheets.typ": sheets

#set document(title: job.words.title, author: "Polyana", date: none)
#set page(paper: if job.paper == "letter" { "us-letter" } else { job.paper })
#set text(font: "Nunito", weight: 600, fill: ink, lang: job.lang)

#rules
#sheets(job.on_paper)
#sheets(job.on_film, film: true)
