package brawl

import (
	"image/color"

	"muster/sheets"
	"muster/sheets/internal/rule"
)

// Game returns Tavern Brawl.
func Game() (*sheets.Game, error) {
	return &sheets.Game{
		Key:          "brawl",
		Name:         "Tavern Brawl",
		Noun:         "brawler",
		Party:        "gang",
		Blurb:        "Fists, stools and tables.",
		Credit:       "Made up for Muster's manual.",
		Wargame:      true, // its sheets print as cards
		Accent:       color.NRGBA{R: 0x7a, G: 0x45, B: 0x1e, A: 0xff},
		RoundSeconds: 6, // for turning minutes into rounds
		Statuses:     statuses,
		New:          func() sheets.Character { return &brawler{} },
		Layout:       layout,
		Screen:       []sheets.Chart{sheets.Lines("A turn", "Punch one brawler, or flip a table on several.")},
		House:        &sheets.House{},
		Fight:        sheets.Fight{Cell: brawnSpec.Key}, // the highest Brawn goes first
		Board:        board,
		Tracked:      []string{"wounds"},
	}, nil
}

var staminaTrack = sheets.Track{
	Label: "Stamina",
	Now:   "stamina_now",
	Max:   staminaSpec.Key,
	Bar: sheets.Bar{
		Inputs: []string{rule.Amount.Key, guardArg.Key},
		Buttons: []sheets.Button{
			{Label: "Damage", Action: "damage"},
			{Label: "Heal", Action: "heal"},
			{Label: "Punch", Action: actionPunch},
			{Label: "End turn", Action: sheets.ActionTurn},
		},
	},
}

var propsTable = sheets.Table{
	List:    "props",
	Columns: []sheets.Column{{Key: "name", Width: 4}, {Key: "bonus", Width: 1}},
	Brief:   []string{"bonus"},
	Empty:   "Bare fists so far.",
}

var layout = sheets.Layout{
	Header: []string{"player"},
	Top: []sheets.Block{
		sheets.Tiles{Items: []sheets.Tile{{Key: brawnSpec.Key}, {Key: staminaSpec.Key}, {Key: swingSpec.Key}}},
		staminaTrack,
	},
	Tabs: []sheets.Tab{{Title: "Props", Blocks: []sheets.Block{propsTable}}, sheets.NotesTab, sheets.TimeTab},
}

var (
	foeBrawn   = rule.Int(brawnSpec.Needed())
	foeStamina = rule.Int(staminaSpec.Needed())
)

var board = sheets.Board{
	Gauges: []sheets.Gauge{{Track: staminaTrack}},
	Facts:  []string{swingSpec.Key},
	Turn: sheets.Bar{
		Inputs:  []string{guardArg.Key},
		Buttons: []sheets.Button{{Label: "Punch", Action: actionPunch}, {Label: "Flip a table", Action: actionFlip}},
	},
	Aimed: []string{actionPunch, actionFlip},
	Foe: sheets.Recipe{
		Args: []sheets.Spec{foeBrawn.Spec, foeStamina.Spec},
		Edits: func(args sheets.Args) []sheets.Edit {
			return []sheets.Edit{foeBrawn.Into(brawnSpec.Key, args), foeStamina.Into(staminaSpec.Key, args)}
		},
	},
}
