package mwwg

import (
	"fmt"
	"image/color"
	"strconv"

	"muster/rules/mwwg"
	"muster/sheets"
)

// Game returns Macho Women With Guns, played with the standard tables.
func Game() (*sheets.Game, error) {
	tables, err := mwwg.StandardTables()
	if err != nil {
		return nil, fmt.Errorf("the tables of Macho Women With Guns cannot be read: %w", err)
	}
	book := newBook(tables)
	return &sheets.Game{
		Key:           "mwwg",
		Name:          "Macho Women With Guns",
		Noun:          "heroine",
		Party:         "posse",
		Blurb:         "Comic action on 3d6, with point buy and a fan's catalog of 21 guns.",
		Credit:        "BTRC. Fan rules from the Banjo Games blog.",
		Accent:        color.NRGBA{R: 0xc2, G: 0x12, B: 0x6c, A: 0xff},
		Trim:          color.NRGBA{R: 0xff, G: 0x4f, B: 0xa8, A: 0xff},
		Lettering:     "Bangers",
		Corner:        2,
		RoundSeconds:  10,
		Building:      &sheets.Building{Attack: attackColumn, Damage: damageColumn, Skill: skillColumn},
		Foes:          foes(),
		RulesLevel:    1,
		FormatVersion: buildingVersion,
		Statuses:      statuses,
		Conditions:    conditions,
		New:           func() sheets.Character { return newWoman(book) },
		Layout:        layout(),
		Screen:        []sheets.Chart{book.catalogChart(), book.missileChart(), shootingChart, oddsChart},
		House:         &sheets.House{},
		Catalogs:      book.catalogs(),
		Fight:         sheets.Fight{Cell: "dex", End: sheets.ActionEndFight},
		Board:         board,
		Tracked:       []string{"wounds", "stunned", "weapons.loaded", "weapons.reserve"},
	}, nil
}

var shootingChart = sheets.Lines("Shooting",
	"Two actions a turn. Roll 3d6 at or under attribute + skill level.",
	"Without the Shoot skill for a gun's size, use bare Dexterity.",
	"Two identical guns take both actions, at −2 each. Big ones need the skill at +4, and really big +6.",
	"Macho Attack: a Macho check, which stuns.",
)

var oddsChart = newOddsChart()

func newOddsChart() sheets.Chart {
	chart := sheets.Chart{Title: "Chance on 3d6"}
	for target := 5; target <= 17; target++ {
		chart.Rows = append(chart.Rows, []string{fmt.Sprintf("%d or under", target), fmt.Sprintf("%.1f%%", 100*mwwg.Chance(target))})
	}
	return chart
}

func (b *book) catalogChart() sheets.Chart {
	chart := sheets.Chart{Title: "Weapons", Headings: []string{"Weapon", "Dam", "Rate", "Enc", "Clip", "Ammo"}}
	for _, gun := range b.Guns {
		row := []string{fmt.Sprintf("%s (%s). %s", gun.Name, sheets.Spoken(string(gun.Size)), gun.Rule), ""}
		if gun.Damage > 0 {
			row[1] = strconv.Itoa(gun.Damage)
		}
		for _, n := range []int{gun.Rate, gun.Enc, gun.Clip, gun.Ammo} {
			row = append(row, strconv.Itoa(n))
		}
		chart.Rows = append(chart.Rows, row)
	}
	return chart
}

func (b *book) missileChart() sheets.Chart {
	chart := sheets.Chart{Title: "Missiles"}
	for _, missile := range b.Missiles {
		damage := strconv.Itoa(missile.Damage)
		if missile.Harm == mwwg.Boom {
			damage += " Boom"
		}
		chart.Rows = append(chart.Rows, []string{sheets.Spoken(missile.Key) + ". " + missile.Rule, damage})
	}
	return chart
}
