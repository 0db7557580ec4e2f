package export

import (
	"strings"

	"muster/sheets"
)

// A section is part of a sheet as the text formats see it.
type section struct {
	title    string
	headings []string // of a table. Without them each row is a label and its value
	rows     [][]string
	text     string
}

// outline lays a sheet out as sections, leaving out what is empty.
func outline(doc *sheets.Document) []section {
	values, layout := doc.Values(), doc.Game().Layout
	sections := []section{{rows: pairs(values, append([]string{sheets.KeyStatus}, layout.Header...))}}
	for _, block := range layout.Blocks() {
		var s section
		switch block := block.(type) {
		case sheets.Tiles:
			for _, tile := range block {
				s.rows = append(s.rows, pairs(values, []string{tile.Key})...)
			}
		case sheets.Track:
			if now := values.Get(block.Now); !now.Value.Blank {
				last := &sections[len(sections)-1]
				last.rows = append(last.rows, []string{now.Label, trackText(values, block) + working(now)})
			}
		case sheets.Table:
			s = tableSection(doc, block)
		case sheets.Form:
			if block.While == nil {
				s = section{title: block.Title, rows: pairs(values, block.Keys)}
			}
		case sheets.Notes:
			s = section{title: values.Get(block.Key).Label, text: strings.TrimSpace(values.Get(block.Key).Value.Text)}
		case sheets.EffectList:
			s.title = "Effects"
			for _, effect := range doc.Effects() {
				s.rows = append(s.rows, []string{effect.Label, effect.Target + " " + sheets.Signed(effect.Amount) + ", " + effect.Note})
			}
		}
		if len(s.rows) > 0 || s.text != "" {
			sections = append(sections, s)
		}
	}
	return sections
}

func tableSection(doc *sheets.Document, table sheets.Table) section {
	s := section{title: table.Source(doc).Label}
	for _, spec := range table.Specs(doc) {
		s.headings = append(s.headings, spec.Heading())
	}
	for _, row := range table.Cells(doc) {
		s.rows = append(s.rows, texts(row))
	}
	return s
}

func pairs(values *sheets.Values, keys []string) [][]string {
	var rows [][]string
	for _, key := range keys {
		if cell := values.Get(key); cell.Display() != "" {
			rows = append(rows, []string{cell.Label, withUnit(cell) + working(cell)})
		}
	}
	return rows
}

func working(cell sheets.Cell) string {
	if cell.Working == "" {
		return ""
	}
	return "   [" + cell.Working + "]"
}

func withUnit(cell sheets.Cell) string {
	switch cell.Unit {
	case "":
		return shown(cell)
	case "%":
		return strings.Replace(shown(cell), cell.Display(), cell.Display()+"%", 1)
	}
	return shown(cell) + " " + cell.Unit
}

func trackText(values *sheets.Values, track sheets.Track) string {
	now := values.Get(track.Now)
	if track.Open || now.Value.Blank {
		return now.Display()
	}
	return now.Display() + "/" + values.Get(track.Max).Display()
}
