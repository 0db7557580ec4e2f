package recon

import (
	"fmt"
	"strings"

	"muster/sheets"
)

// Nothing in this file is a rule of the game. Skill targets, weapons and weights are
// in the book, so these are starting values, and each is marked on the sheet as a suggestion.

const (
	suggestedTarget = 50
	caveat          = "These numbers are suggestions. The game's own are in its book."
)

// A specialty is what an MOS brings: a skill, and the name of a kit.
type specialty struct{ skill, kit string }

var (
	commonSkills = []string{"Detect ambush", "Detect booby traps", "Move silently", "First aid"}
	specialtyOf  = map[string]specialty{
		"Point":         {"Tracking", riflemanKit},
		"RTO":           {"Radio", radioKit},
		"Medic":         {"Medic", medicKit},
		"Pigman":        {"Weapon repair", gunnerKit},
		"Grenadier":     {"Judge range", grenadierKit},
		"Sniper":        {"Camouflage", sniperKit},
		"Demolitions":   {"Demolitions", riflemanKit},
		"Intelligence":  {"Interrogation", riflemanKit},
		"Heavy Weapons": {"Mortar", gunnerKit},
	}
)

func skillCatalog(blank *soldier) sheets.Catalog {
	catalog := sheets.RowCatalog(blank, "skills")
	catalog.Caveat = caveat
	offer := func(name, detail string) {
		row := skill{name: name, target: sheets.Some(suggestedTarget), grades: sheets.Some(1)}
		row.Suggest("target", "grades")
		catalog = catalog.Offering(&row, detail)
	}
	for _, name := range commonSkills {
		offer(name, "suggested")
	}
	for _, mos := range specialties {
		offer(specialtyOf[mos.Key].skill, mos.Label+" · suggested")
	}
	return catalog
}

type issuedWeapon struct {
	name, damage      string
	magazine, reserve int
	pounds            float64
}

const rifle = "M16 rifle"

var issuedWeapons = []issuedWeapon{
	{rifle, "4d10", 20, 180, 7},
	{"M1911 pistol", "3d10", 7, 21, 2.5},
	{"M60 machine gun", "5d10", 100, 300, 23},
	{"M79 launcher", "1d100", 1, 18, 6},
	{"M21 rifle", "5d10", 20, 80, 11},
}

func weaponCatalog(blank *soldier) sheets.Catalog {
	catalog := sheets.RowCatalog(blank, "weapons")
	catalog.Caveat = caveat
	for _, issued := range issuedWeapons {
		row := weapon{damage: issued.damage, target: sheets.Some(suggestedTarget), weight: sheets.Some(issued.pounds)}
		row.Name, row.Ammo = issued.name, sheets.FullAmmo(issued.magazine, issued.reserve)
		row.Suggest("target", "damage", "magazine", "weight")
		catalog = catalog.Offering(&row, fmt.Sprintf("%s · %s · suggested", issued.damage, sheets.Count(issued.magazine, "round")))
	}
	return catalog
}

// sight is gear that helps a shot while it is switched on.
func sight(name string, pounds float64) sheets.Gear {
	row := sheets.SuggestedGear(name, 1, pounds)
	row.RowModifiers = sheets.RowModifiers{Modifiers: []string{"attack+10"}, Situational: true, Off: true}
	row.Suggest(sheets.KeyModifiers)
	return row
}

var issuedGear = []sheets.Gear{
	sheets.SuggestedGear("Rucksack", 1, 4),
	sheets.SuggestedGear("Web gear", 1, 4),
	sheets.SuggestedGear("Ammunition", 1, 10),
	sheets.SuggestedGear("Canteen", 1, 2.5),
	sheets.SuggestedGear("Smoke grenade", 1, 1.5),
	sheets.SuggestedGear("Medical bag", 1, 6),
	sheets.SuggestedGear("PRC-25 radio", 1, 24),
	sight("Bipod", 1),
	sight("Telescopic sight", 1.5),
}

func gearCatalog(blank *soldier) sheets.Catalog {
	catalog := sheets.RowCatalog(blank, "gear")
	catalog.Caveat = caveat
	for _, row := range issuedGear {
		catalog = catalog.Offering(&row, "suggested")
	}
	return catalog
}

// The names of the kits.
const (
	riflemanKit  = "Rifleman"
	gunnerKit    = "Machine gunner"
	medicKit     = "Medic"
	radioKit     = "Radio operator"
	grenadierKit = "Grenadier"
	sniperKit    = "Sniper"
)

var kits = []sheets.Kit{
	kit(riflemanKit, rifle),
	kit(gunnerKit, "M60 machine gun", "gear,Bipod,choice=M60 machine gun"),
	kit(medicKit, rifle, "gear,Medical bag,in=Rucksack", "skills,Medic"),
	kit(radioKit, rifle, "gear,PRC-25 radio,in=Rucksack", "skills,Radio"),
	kit(grenadierKit, "M79 launcher"),
	kit(sniperKit, "M21 rifle", "gear,Telescopic sight,choice=M21 rifle"),
}

// kit is a main weapon, what everyone carries, and any further lines.
func kit(name, mainWeapon string, further ...string) sheets.Kit {
	lines := []string{
		"weapons," + mainWeapon,
		"weapons,M1911 pistol",
		"gear,Rucksack",
		"gear,Web gear",
		"gear,Ammunition,in=Rucksack",
		"gear,Canteen,count=2,in=Rucksack",
		"gear,Smoke grenade,count=2,in=Rucksack",
	}
	return sheets.Kit{Name: name, Contents: strings.Join(append(lines, further...), "\n")}
}
