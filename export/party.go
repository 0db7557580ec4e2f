package export

import (
	"slices"
	"strings"

	"muster/sheets"
	"muster/sheets/session"
)

// sessionPDF is the GM's roster, and then the party's sheets or cards.
func sessionPDF(s *session.Session, options Options) (File, error) {
	var governed []*sheets.Document // by the session's house rules
	for _, m := range s.On(sheets.Party) {
		if m.Sheet != nil {
			governed = append(governed, m.Sheet)
		}
	}
	shown := options.withoutGMNotes(governed)
	out := newPDF(s.Doc().Title(), options, len(shown))
	drawRoster(out, s, options.converted(shown))
	return out.finishWith(shown, s.PartySheets())
}

// drawRoster keeps the party to one page: it leaves out the attacks and skills, and then
// sets them smaller, if there is no room. The foes and the notes follow.
func drawRoster(p *pdf, s *session.Session, party []*sheets.Document) {
	party = slices.Clone(party)
	for i, doc := range party {
		party[i] = p.asPrinted(doc)
	}
	f := newFrame(p, s.Rules())
	f.masthead(s.Doc().Title())
	about := s.Clock()
	if s.Rules().Board.Total != "" {
		about = sheets.Count(s.Total(sheets.Party), "point")
	}
	f.paragraph(sheets.Capitalize(s.Rules().Party)+" roster · "+about, style{points: smallStyle.points, color: grey})
	numbers, skills := rosterNumbers(party), rosterSkills(party)
	for numbers.style.points > 5 && f.heightOf(numbers.draw) > f.room() {
		numbers.style.points, numbers.height = numbers.style.points-0.5, max(3, numbers.height-1.5)
	}
	numbers.draw(f)
	if len(skills.columns) > 1 && f.heightOf(skills.draw) <= f.room() {
		skills.draw(f)
	}
	footnote := noteOnSuggestions(party...)
	if p.options.GMNotes {
		drawFoes(f, s)
		drawSessionNotes(f, s.Doc().Values().Get(sheets.KeyGMNotes))
		footnote = joined("For the GM alone", footnote)
	}
	if drawSessionNotes(f, s.Doc().Values().Get(sheets.KeyNotes)) {
		f.ruleTo(f.y + f.room())
	} else {
		f.ruleTheRest()
	}
	p.footer(0, s.Doc().Title(), footnote)
}

// drawSessionNotes reports whether there were any.
func drawSessionNotes(f *frame, cell sheets.Cell) bool {
	text := strings.TrimSpace(cell.Value.Text)
	if text == "" {
		return false
	}
	f.heading(cell.Label)
	f.y++
	f.paragraph(text, bodyStyle)
	return true
}

// drawFoes gives each foe at the table a stat line, and room for the GM's pencil.
func drawFoes(f *frame, s *session.Session) {
	g := grid{title: "Foes", style: style{points: 7.5, color: black}, height: rowHeight}
	g.columns = []gridColumn{
		{heading: "Name", weight: 2.2, align: left, bold: true},
		{heading: "Stats and attacks", weight: 8, align: left},
		{heading: "Status", weight: 1.4, align: left},
		{heading: "Now", weight: 1.2, align: center},
	}
	for _, foe := range s.On(sheets.Foes) {
		row := gridRow{texts: []string{foe.Name(), "", foe.Status().Label, ""}}
		if foe.Sheet != nil {
			block := foe.Sheet.In(f.pdf.options.Units).StatBlock()
			row.texts[1], row.note = block.Line(), joined(block.Notes, block.GMNotes)
			for _, condition := range foe.Sheet.Conditions() {
				row.texts[2] = sheets.Listed(row.texts[2], condition.Brief())
			}
		}
		g.rows = append(g.rows, row)
	}
	if len(g.rows) > 0 {
		g.draw(f)
	}
}

// rosterNumbers has a row for each member, with the first row of tiles, the
// card's gauges, and room for the GM's pencil.
func rosterNumbers(party []*sheets.Document) grid {
	game := party[0].Game()
	keys := rosterKeys(party[0])
	gauges := slices.DeleteFunc(slices.Clone(game.Board.Gauges), func(gauge sheets.Gauge) bool { return gauge.Named != "" })
	g := grid{title: "The " + game.Party, style: style{points: 8, color: black}, height: 8}
	g.columns = []gridColumn{{heading: "Name", weight: 4.2, align: left}}
	for _, key := range keys {
		g.columns = append(g.columns, gridColumn{heading: party[0].Values().Get(key).ShortLabel(), weight: 1, align: center})
	}
	for _, gauge := range gauges {
		g.columns = append(g.columns, gridColumn{heading: gauge.Label, weight: 1.6, align: center})
	}
	g.columns = append(g.columns, gridColumn{heading: "Status", weight: 2.2, align: left})
	g.columns = append(g.columns, gridColumn{heading: "Now", weight: 1.6, align: center})
	for _, doc := range party {
		row := []string{doc.Title()}
		for _, key := range keys {
			row = append(row, shown(doc.Values().Get(key)))
		}
		for _, gauge := range gauges {
			row = append(row, gauge.Reads(doc.Values()))
		}
		g.rows = append(g.rows, gridRow{texts: append(row, doc.Values().Status().Label, "")})
	}
	return g
}

// rosterKeys are the tiles that a GM checks: the last that fit, since the derived ones come last.
func rosterKeys(doc *sheets.Document) (keys []string) {
	const most = 9
	for _, block := range (sheets.Layout{Top: doc.Game().Layout.Top}).Blocks() {
		if tiles, ok := block.(sheets.Tiles); ok {
			if len(keys)+len(tiles.Items) > most {
				keys = nil
			}
			for _, tile := range tiles.Items {
				keys = append(keys, tile.Key)
			}
		}
	}
	return keys
}

func rosterSkills(party []*sheets.Document) grid {
	g := grid{
		title:   "At a glance",
		style:   smallStyle,
		height:  4,
		columns: []gridColumn{{heading: "Name", weight: 1, align: left}},
		rows:    make([]gridRow, len(party)),
	}
	for i, doc := range party {
		g.rows[i].texts = []string{doc.Title() + "\n" + sheets.Listed(doc.Summary(), doc.Values().Get("player").Display())}
	}
	for _, block := range party[0].Game().Layout.Blocks() {
		if table, ok := block.(sheets.Table); ok && table.Brief != nil {
			g.columns = append(g.columns, gridColumn{heading: table.Source(party[0]).Label, weight: 1.6, align: left})
			for i, doc := range party {
				g.rows[i].texts = append(g.rows[i].texts, briefRows(doc, table))
			}
		}
	}
	return g
}
