package be67

import (
	"fmt"
	"image/color"

	"muster/rules/be67"
	"muster/rules/dice"
	"muster/sheets"
	"muster/sheets/internal/build"
)

// Game returns be67, played with the standard tables.
func Game() (*sheets.Game, error) {
	tables, err := be67.StandardTables()
	if err != nil {
		return nil, fmt.Errorf("the tables of be67 cannot be read: %w", err)
	}
	book := newBook(tables)
	return &sheets.Game{
		Key:           "be67",
		Name:          "be67",
		Noun:          "character",
		Party:         "gang",
		Blurb:         "Grindhouse 1967 for Labyrinth Lord, with hit locations and an initiative run on tokens.",
		Credit:        "The Disoriented Ranger blog, for Labyrinth Lord and Mutant Future.",
		Accent:        color.NRGBA{R: 0xb4, G: 0x47, B: 0x00, A: 0xff},
		Trim:          color.NRGBA{R: 0xf0, G: 0x8a, B: 0x1c, A: 0xff},
		Lettering:     "Righteous",
		Corner:        4.5,
		RoundSeconds:  10,
		Building:      &sheets.Building{Attack: attackColumn, Damage: damageColumn, Skill: skillColumn, InnateSkills: thiefSkillNames()},
		Foes:          foes(),
		RulesLevel:    1,
		FormatVersion: 2,
		Statuses:      statuses,
		Conditions:    conditions,
		New:           func() sheets.Character { return newCharacter(book) },
		Layout:        layout(),
		Shortcuts:     []sheets.Shortcut{{Label: "Quick monster", Keys: []string{sheets.KeyName, "level", "ac"}, Action: actionRollHP}},
		Tables:        []dice.Table{tables.HitLocation, tables.Reaction},
		Screen:        screen(tables),
		House:         &sheets.House{},
		Catalogs:      catalogs(newCharacter(book)),
		ClosedTables:  []string{tables.HitLocation.Key},
		Fight:         fight,
		Campaign:      sheets.Campaign{Rest: actionRest, Award: build.ActionAwardXP, Worth: xpValueSpec.Key},
		Board:         board(),
		Tracked:       []string{"wounds", "lost", "round", "funk_spent", "distance", "weapons.loaded", "weapons.reserve", "spells.used"},
	}, nil
}
