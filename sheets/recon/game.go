package recon

import (
	"fmt"
	"image/color"

	"muster/rules/recon"
	"muster/sheets"
)

// Game returns RECON, played with the standard tables.
func Game() (*sheets.Game, error) {
	tables, err := recon.StandardTables()
	if err != nil {
		return nil, fmt.Errorf("RECON's tables cannot be read: %w", err)
	}
	house := &sheets.House{}
	bookFor := sheets.FromHouse(func(own *sheets.HouseContent) *book { return newBook(tables, own) })
	screen := func() []sheets.Chart {
		return []sheets.Chart{bookFor(house.Content()).moraleTable(), woundsChart, turnChart}
	}
	return &sheets.Game{
		Key:           "recon",
		Name:          "RECON",
		Noun:          "soldier",
		Party:         "squad",
		Blurb:         "Small teams in the Vietnam War, with fan rules for morale, shock, phobias and rations.",
		Credit:        "Palladium. Fan rules from the Banjo Games blog, with morale after an idea of Erik Growen's.",
		Accent:        color.NRGBA{R: 0x55, G: 0x63, B: 0x27, A: 0xff},
		Lettering:     "BlackOpsOne",
		RoundSeconds:  5,
		Building:      &sheets.Building{Attack: attackColumn, Damage: damageBonusColumn, Skill: skillColumn},
		Foes:          foes(),
		RulesLevel:    1,
		FormatVersion: buildingVersion,
		Statuses:      statuses,
		Conditions:    conditions,
		New:           func() sheets.Character { return newSoldier(bookFor) },
		Layout:        layout(),
		Calcs:         []sheets.Action{barterCalc},
		Tables:        tables.Rolled(),
		Screen:        screen(),
		HouseScreen:   screen,
		House:         house,
		Catalogs:      catalogs(newSoldier(bookFor), tables),
		Fight:         fight,
		Campaign:      campaign,
		Board:         board,
		Tracked:       []string{"wounds", "shifts", "morale_failures", "rations", "water", "weapons.loaded", "weapons.reserve"},
	}, nil
}
