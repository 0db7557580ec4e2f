package be67

import (
	"fmt"
	"image/color"

	"muster/rules/be67"
	"muster/rules/dice"
	"muster/sheets"
)

// Game returns be67, played with the standard tables.
func Game() (*sheets.Game, error) {
	tables, err := be67.StandardTables()
	if err != nil {
		return nil, fmt.Errorf("the tables of be67 cannot be read: %w", err)
	}
	return &sheets.Game{
		Key: "be67", Name: "be67", Noun: "character", Party: "gang",
		Blurb:        "Grindhouse 1967 for Labyrinth Lord, with hit locations and an initiative run on tokens.",
		Accent:       color.NRGBA{R: 0xb4, G: 0x47, B: 0x00, A: 0xff},
		Trim:         color.NRGBA{R: 0xf0, G: 0x8a, B: 0x1c, A: 0xff},
		RoundSeconds: 10,
		Statuses:     statuses,
		New:          func() sheets.Character { return newCharacter(tables) },
		Layout:       layout(),
		Shortcuts:    []sheets.Shortcut{{Label: "Quick monster", Keys: []string{sheets.KeyName, "level", "ac"}, Action: "roll_hp"}},
		Tables:       []dice.Table{tables.HitLocation},
		Screen:       []sheets.Chart{roundChart, tokenChart, hitsChart},
		Fight:        fight,
		Board:        board(),
		Tracked:      []string{"wounds", "lost", "round", "funk_spent", "distance", "weapons.loaded", "weapons.reserve"},
	}, nil
}

var roundChart = sheets.Lines("A round",
	"Initiative is d6 + Zen, and d4 more on a 6. Add last round's unspent tokens and attacks.",
	"Tokens: 1 up to initiative 1, 2 up to 5, 3 up to 10, and then 4.",
	"Declare from lowest to highest. Resolve from highest to lowest. No attack at 0 or less.",
)

var tokenChart = sheets.Lines("Tokens",
	"Protect: lower initiative, and raise AC as much. Count tokens afresh.",
	"Help: a step on another's die. Up to level / 3 tokens, rounded up.",
	"Move: a step a token, up to 1 (small) to 4 (gigantic); slow −1, fast +1. Leave at 3 steps.",
	"Counter: once a round, cancel a slower combatant's token.",
)

var hitsChart = sheets.Lines("Hits",
	"d8: 1 left leg, 2 right leg, 3 left arm, 4 right arm, 5–7 torso, 8 head.",
	"A handicap comes off the roll and adds to damage. A gun adds what it beat the AC by.",
	"At 0, a limb is lost, the torso is down, and the head is dead.",
)
