package export

import (
	"slices"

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

// drawRoster keeps to one page: it leaves out the attacks and skills, and then
// sets the party smaller, if there is no room.
func drawRoster(p *pdf, s *session.Session, party []*sheets.Document) {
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
	if f.room() > headingRoom+sectionGap {
		f.heading("Notes")
		f.ruleTo(f.y + f.room())
	}
	p.footer(0, s.Doc().Title(), noteOnSuggestions(party...))
}

// rosterNumbers has a row for each member, with the first row of tiles, the
// card's gauges, and room for the GM's pencil.
func rosterNumbers(party []*sheets.Document) grid {
	game := party[0].Game()
	keys := rosterKeys(party[0])
	gauges := slices.DeleteFunc(slices.Clone(game.Board.Gauges), func(gauge sheets.Gauge) bool { return gauge.Named != "" })
	g := grid{title: "The " + game.Party, style: style{points: 8, color: black}, height: 8, columns: []gridColumn{{"Name", 4.2, left}}}
	for _, key := range keys {
		g.columns = append(g.columns, gridColumn{party[0].Values().Get(key).ShortLabel(), 1, center})
	}
	for _, gauge := range gauges {
		g.columns = append(g.columns, gridColumn{gauge.Label, 1.6, center})
	}
	g.columns = append(g.columns, gridColumn{"Status", 2.2, left}, gridColumn{"Now", 1.6, center})
	for _, doc := range party {
		row := []string{doc.Title()}
		for _, key := range keys {
			row = append(row, shown(doc.Values().Get(key)))
		}
		for _, gauge := range gauges {
			row = append(row, gauge.Reads(doc.Values()))
		}
		g.rows = append(g.rows, append(row, doc.Values().Status().Label, ""))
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
		columns: []gridColumn{{"Name", 1, left}},
		rows:    make([][]string, len(party)),
	}
	for i, doc := range party {
		g.rows[i] = []string{doc.Title() + "\n" + sheets.Listed(doc.Summary(), doc.Values().Get("player").Display())}
	}
	for _, block := range party[0].Game().Layout.Blocks() {
		if table, ok := block.(sheets.Table); ok && table.Brief != nil {
			g.columns = append(g.columns, gridColumn{table.Source(party[0]).Label, 1.6, left})
			for i, doc := range party {
				g.rows[i] = append(g.rows[i], briefRows(doc, table))
			}
		}
	}
	return g
}
