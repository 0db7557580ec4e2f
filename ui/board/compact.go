package board

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"muster/sheets"
	"muster/ui/theme"
	"muster/ui/widgets"
)

// The board's compact form is a table, with a row for each member in place of a card.

// A column of the compact table is one that the game adds to those that every game has.
type column struct {
	heading string
	weight  float32
	read    func(*sheets.Document) string
}

// columnsOf are the game's gauges after the first, but for those of single weapons, its counters, and then its Roster.
func columnsOf(game *sheets.Game) (columns []column) {
	const number, words = 1, 1.6
	blank := game.Blank()
	for _, gauge := range game.Board.Gauges[min(1, len(game.Board.Gauges)):] {
		if gauge.Named == "" {
			columns = append(columns, column{gauge.Label, number, func(doc *sheets.Document) string { return gauge.Reads(doc.Values()) }})
		}
	}
	if counters := game.Board.Counters; counters != nil {
		held := func(doc *sheets.Document) string { return doc.Values().Now(counters.Key).Display() }
		columns = append(columns, column{counters.Label, number, held})
	}
	for _, key := range game.Board.Roster {
		if i := slices.IndexFunc(blank.Lists(), func(list sheets.List) bool { return list.Key == key }); i >= 0 {
			count := func(doc *sheets.Document) string { return strconv.Itoa(doc.Lists()[i].Len()) }
			columns = append(columns, column{blank.Lists()[i].Label, number, count})
			continue
		}
		cell := blank.Values().Get(key)
		shown := column{cell.ShortLabel(), words, func(doc *sheets.Document) string { return doc.Values().Now(key).Display() }}
		if cell.Kind.IsNumber() {
			shown.weight = number
		}
		columns = append(columns, shown)
	}
	return columns
}

// rowParts are what a row or the headings have in each column.
type rowParts struct {
	tick, name, health, state, weapons, more fyne.CanvasObject
	own                                      []fyne.CanvasObject // for the game's columns
}

func (p rowParts) lineUp(columns []column) fyne.CanvasObject {
	const tickWidth, moreWidth = 14, 20
	weights := []float32{0, 2.9, 2, 3, 3.1}
	for _, own := range columns {
		weights = append(weights, own.weight)
	}
	common := []fyne.CanvasObject{widgets.Sized(tickWidth, 0, p.tick), p.name, p.health, widgets.Inset(0, 4, p.state), p.weapons}
	cells := slices.Concat(common, p.own, []fyne.CanvasObject{widgets.Sized(moreWidth, 0, p.more)})
	return widgets.Inset(0, 4, widgets.Row(5, weights, cells...))
}

func headingsOf(game *sheets.Game, columns []column) fyne.CanvasObject {
	heading := func(text string) fyne.CanvasObject {
		return widgets.NewText(text, widgets.Style{Size: 10.5, Color: theme.Muted, Fit: widgets.Shrink})
	}
	parts := rowParts{
		tick:    widgets.Gap(),
		name:    heading("Name"),
		health:  widgets.Gap(),
		state:   heading("Conditions"),
		weapons: heading("Weapons (loaded)"),
		more:    widgets.Gap(),
	}
	if gauges := game.Board.Gauges; len(gauges) > 0 {
		parts.health = heading(gauges[0].Title(game.Blank().Values()))
	}
	for _, own := range columns {
		parts.own = append(parts.own, heading(own.heading))
	}
	return parts.lineUp(columns)
}

func (b *Board) formFace() widgets.Face {
	if b.host.Compact {
		return widgets.Face{Label: "Show as cards", Emphasis: widgets.Quiet}
	}
	return widgets.Face{Label: "Show as rows", Emphasis: widgets.Quiet, Tip: "One compact table, with a row for each member"}
}

// switchForm changes between the cards and the compact table.
func (b *Board) switchForm() {
	b.host.Compact = !b.host.Compact
	if b.host.KeepCompact != nil {
		b.host.KeepCompact(b.host.Compact)
	}
	b.refresh()
}

func (b *Board) formOffer() widgets.Offer {
	return widgets.Offer{Label: b.formFace().Label, Also: "compact table list party cards", Do: b.switchForm}
}
