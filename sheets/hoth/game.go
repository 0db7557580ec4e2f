// Package hoth is the card for a Battle of Hoth unit.
package hoth

import (
	"image/color"
	"slices"

	"muster/rules/hoth"
	"muster/sheets"
)

// Game returns Battle of Hoth.
func Game() (*sheets.Game, error) {
	return &sheets.Game{
		Key: "hoth", Name: "Battle of Hoth", Noun: "unit", Party: "force", Wargame: true,
		Blurb:        "LEGO's board game: units of figures, two actions a turn, and one die.",
		Credit:       "LEGO.",
		Accent:       color.NRGBA{R: 0x3c, G: 0x5a, B: 0x78, A: 0xff},
		Trim:         color.NRGBA{R: 0x6c, G: 0xb0, B: 0xe0, A: 0xff},
		Corner:       2,
		RoundSeconds: 10,
		Statuses:     statuses,
		New:          func() sheets.Character { return &unit{} },
		Layout:       layout,
		Screen:       []sheets.Chart{rulesChart, dieChart},
		House:        &sheets.House{},
		Fight:        sheets.Fight{SideActions: hoth.ActionsATurn, Spending: []string{"move", "attack"}, SideName: "side"},
		Board:        board,
		Tracked:      []string{"wounds"},
	}, nil
}

var (
	turnButtons = []sheets.Button{{Label: "Attack", Action: "attack"}, {Label: "Move", Action: "move"}}
	takeFire    = []sheets.Button{{Label: "Take fire", Action: "take_fire"}, {Label: "Take a hero's fire", Action: "take_fire", Args: sheets.Given{"attacker_hero": "true"}}}
	figures     = sheets.Track{Label: "Figures", Now: "figures_now", Max: "figures", Bar: sheets.Bar{Buttons: slices.Concat(takeFire, turnButtons, []sheets.Button{{Label: "More", Menu: []sheets.Button{
		{Label: "Lose figures…", Action: "damage"}, {Label: "Regain figures…", Action: "heal"}, {Label: "End turn", Action: sheets.ActionTurn},
	}}})}}
)

var layout = sheets.Layout{
	Header: []string{"side", "player", "hero"},
	Top:    []sheets.Block{sheets.Tiles{Items: []sheets.Tile{{Key: "figures"}, {Key: "move"}, {Key: "range"}}}, figures},
	Tabs:   []sheets.Tab{sheets.NotesTab, sheets.TimeTab},
}

var board = sheets.Board{
	Gauges: []sheets.Gauge{{Track: figures}}, Facts: []string{"move", "range"},
	Turn: sheets.Bar{Buttons: turnButtons}, Aimed: []string{"attack"}, Dealings: turnButtons[:1], Everyone: takeFire,
	Foe: sheets.Recipe{
		Args: []sheets.Spec{figuresSpec.Needed(), moveSpec, rangeSpec, sheets.Choice("army", "Side", sideSpec.Options...).Or("empire"), heroSpec.Or("false")},
		Edits: func(args sheets.Args) []sheets.Edit {
			return []sheets.Edit{args.Copied("figures", "figures"), args.Copied("move", "move"), args.Copied("range", "range"), args.Copied("army", "side"), args.Copied("hero", "hero")}
		},
	},
}

var rulesChart = sheets.Lines("A turn",
	"A player has two actions, each a move or an attack, with any units.",
	"A hit takes one figure. A hero's Force hit takes all, and anyone else's one.",
	"A side wins by reaching the other's base, or by destroying all its units.",
)

var dieChart = sheets.Chart{Title: "The die (d6)", Rows: [][]string{{"Miss", "1–2"}, {"Hit", "3–4"}, {"Force hit", "5–6"}}}
