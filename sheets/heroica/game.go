// Package heroica is the card for a hero or a monster in Heroica's Caves of Caros.
package heroica

import (
	"image/color"
	"slices"

	"muster/sheets"
	"muster/sheets/internal/rule"
)

// Game returns Heroica.
func Game() (*sheets.Game, error) {
	return &sheets.Game{
		Key:          "heroica",
		Name:         "Heroica",
		Noun:         "hero",
		Party:        "party",
		Wargame:      true,
		Blurb:        "The Caves of Caros, a fan quest for LEGO's Heroica, with the Genie's Lamp.",
		Credit:       "LEGO, with the fan quest Caves of Caros.",
		Accent:       color.NRGBA{R: 0x7a, G: 0x52, B: 0x00, A: 0xff},
		Trim:         color.NRGBA{R: 0xe0, G: 0xaa, B: 0x20, A: 0xff},
		Corner:       3,
		RoundSeconds: 10,
		Statuses:     statuses,
		New:          func() sheets.Character { return &hero{} },
		Layout:       layout,
		Screen:       []sheets.Chart{questChart, lampChart},
		House:        &sheets.House{},
		Board:        board,
		Tracked:      []string{"wounds", "wishes", "gold", "items"},
	}, nil
}

var health = sheets.Track{
	Label: "Health",
	Now:   "health_now",
	Max:   "health",
	Bar: sheets.Bar{Inputs: []string{rule.Amount.Key}, Buttons: []sheets.Button{
		{Label: "Damage", Action: "damage"},
		{Label: "Heal", Action: "heal"},
		{Label: "End turn", Action: sheets.ActionTurn},
	}},
}

var (
	wishButton  = sheets.Button{Label: "Wish", Action: actionWish, Pick: wishArg.Key}
	lampButtons = []sheets.Button{
		{Label: "Take the lamp", Action: actionTakeLamp},
		wishButton,
		{Label: "Sell the lamp", Action: actionSellLamp},
	}
	itemButtons = []sheets.Button{
		{Label: "Pick up", Action: actionPickUp, Ask: true},
		{Label: "Use", Action: actionUse, Pick: packedItemArg.Key},
	}
	wishes = sheets.Counters{Label: "Wishes", Key: "wishes", Spend: wishButton, Bar: sheets.Bar{Buttons: lampButtons}}
)

var layout = sheets.Layout{
	Header: []string{"player"},
	Top: []sheets.Block{
		sheets.Tiles{Items: []sheets.Tile{{Key: "health"}, {Key: "strength"}, {Key: "gold"}}},
		health,
		wishes,
		sheets.Form{Title: "Pack", Keys: []string{"items"}, Bar: sheets.Bar{Buttons: itemButtons}},
	},
	Tabs: []sheets.Tab{sheets.NotesTab, sheets.TimeTab},
}

var board = sheets.Board{
	Gauges:      []sheets.Gauge{{Track: health}},
	Counters:    &wishes,
	PartyCounts: true,
	Facts:       []string{"strength", "gold"},
	Turn:        sheets.Bar{Buttons: slices.Concat(itemButtons, lampButtons)},
	Foe:         sheets.Recipe{Args: []sheets.Spec{foeStrength.Spec, foeHealth.Spec}, Edits: foeEdits},
}

// What a player types to make a monster.
var (
	foeStrength = rule.Int(strengthSpec.Needed())
	foeHealth   = rule.Int(healthSpec.Needed())
)

func foeEdits(args sheets.Args) []sheets.Edit {
	return []sheets.Edit{foeStrength.Into(strengthSpec.Key, args), foeHealth.Into(healthSpec.Key, args)}
}

var questChart = sheets.Lines("The Caves of Caros",
	"A Barbarian and a Wizard meet three Scorpions (strength 1) and a Fire Scorpion (strength 2).",
	"There is a Life Potion and an Invisibility Potion to find. The goal is the Genie's Lamp.",
)

var lampChart = sheets.Lines("The Genie's Lamp",
	"It gives 3 wishes, which carry over between quests and never refill. It goes with the last.",
	"A wish is 1 gold; any single-use item, used at once; or a re-roll, when this set is played alone.",
	"It sells for 2 gold, and only with all 3 wishes left.",
)
