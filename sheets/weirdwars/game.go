package weirdwars

import (
	"fmt"
	"image/color"
	"slices"
	"strconv"

	"muster/rules/weirdwars"
	"muster/sheets"
	"muster/sheets/internal/build"
)

const roundSeconds = 6

// Game returns Weird Wars, played with the standard tables.
func Game() (*sheets.Game, error) {
	tables, err := weirdwars.StandardTables()
	if err != nil {
		return nil, fmt.Errorf("the tables of Weird Wars cannot be read: %w", err)
	}
	book := newBook(tables)
	return &sheets.Game{
		Key:           "weirdwars",
		Name:          "Weird Wars",
		Noun:          "character",
		Party:         "patrol",
		Blurb:         "The d20 Second World War with the supernatural added, and a fan's errata and house rules.",
		Credit:        "Pinnacle. Fan rules from Biznatch Enterprises.",
		Accent:        color.NRGBA{R: 0x86, G: 0x24, B: 0x24, A: 0xff},
		Trim:          color.NRGBA{R: 0x4d, G: 0x5d, B: 0x53, A: 0xff},
		Lettering:     "CourierPrime",
		Corner:        1,
		RoundSeconds:  roundSeconds,
		Building:      &sheets.Building{Attack: attackColumn, Damage: damageColumn, Skill: skillColumn},
		Foes:          foes(),
		RulesLevel:    1,
		FormatVersion: buildingVersion,
		Statuses:      statuses,
		Conditions:    conditions,
		New:           func() sheets.Character { return newCharacter(book) },
		Layout:        layout(),
		Calcs:         slices.Concat(fireCalcs, flameCalcs, armorCalcs, []sheets.Action{artilleryCalc}, motorcycleCalcs),
		Screen:        []sheets.Chart{woundsChart, gunfireChart, bracingChart, book.medalChart(), errataChart},
		House:         &sheets.House{},
		Catalogs:      book.catalogs(),
		Fight:         fight,
		Campaign:      sheets.Campaign{Rest: actionRest, Award: build.ActionAwardXP, NewNight: actionStartSession},
		Board:         board,
		Tracked: []string{
			"wounds",
			"clobbered",
			"stunned",
			"subdual",
			"bennies",
			"session",
			"dr_pool",
			"full_attack",
			"flamethrower.shots",
			"flamethrower.hp",
			"weapons.loaded",
			"weapons.reserve",
		},
	}, nil
}

var woundsChart = sheets.Lines("Wounds",
	"Clobbered: a modern weapon takes half the hit points held. Only a partial action next round.",
	"Massive: damage + PV of 50 (small 40, large 60). Fortitude 15, or dead.",
	"Stunned: no actions or Dex to AC, and attackers get +2. Save again each round.",
	"0 is disabled. Below 0, each round: 10% to stabilize, or lose 1. Dead at −10.",
	"Subdual damage equal to the hit points staggers, and more knocks out. The helpless have Dex −5 on AC.",
)

var gunfireChart = sheets.Lines("Gunfire",
	"A burst hits once at the AC, and once more for each full 5 over.",
	"Suppression: 10 rounds, Will 15. Spray: 10 rounds, Reflex 15. The save is +1 for each round under 10.",
	"A scope allows sneak attacks at 30 ft for each power, up to one range increment.",
)

var bracingChart = sheets.Chart{
	Title:    "Recoil",
	Headings: []string{"Rounds", "Adult", "Kid, braced", "Kid"},
	Rows:     [][]string{{"Pistol, burst", "0", "0", "−4"}, {"Rifle, single", "0", "0", "−4"}, {"Rifle, burst", "−4", "−4", "miss"}},
	Note:     "A braced adult has no penalty. Braced is having moved no more than a 5-foot step.",
}

var errataChart = sheets.Lines("Errata",
	"Burst radii are in yards, and each grenade has its own range increment.",
	"Stielhandgranate 24: burst 5, or 4 with a splinter ring; increment 10. Schiessbecher: burst 2 (AT), 5 (HE).",
	"Smoke grenades all use the AN-M8's numbers, and only the primary burst fills with smoke.",
	"Throwing a grenade back needs no spare action. A stray round, rolled singly, threatens a bystander on 1 in 6.",
	"Getting in or out of a vehicle is move-equivalent, and getting it moving a full round.",
	"Loading a main gun is a full round at the breech, and otherwise move-equivalent. A sidecar's gun takes a standard action.",
	"A sidecar has the hull's armor. With a gun it takes criticals as a turret, and a crew hit there is on its rider.",
	"A crew critical on a motorcycle's hull is on the driver or passenger, at even odds.",
	"A 13 mm MG uses the .50's numbers. Blood mages tire less from casting, but they do tire.",
)

func (b *book) medalChart() sheets.Chart {
	chart := sheets.Chart{Title: "Medals", Headings: []string{"US / UK / France", "d20 from", "XP"}}
	for _, medal := range b.Medals {
		names := medal.US + " / " + medal.UK + " / " + sheets.NameOr(medal.FR, "named by the WM")
		chart.Rows = append(chart.Rows, []string{names, strconv.Itoa(medal.From), strconv.Itoa(medal.XP)})
	}
	return chart
}
