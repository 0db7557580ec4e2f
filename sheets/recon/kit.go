package recon

import (
	"muster/rules/recon"
	"muster/sheets"
)

// Nothing in this file is a rule of the game. Skill targets, weapons, weights,
// movement and carrying are in the book, so these are starting values, and
// each number is marked on the sheet as a suggestion.

var (
	enlistedRanks = []string{"Private", "PFC", "Corporal", "Sergeant", "Staff Sergeant"}
	teamNames     = []string{"Bobcat", "Cinder", "Gumbo", "Lantern", "Magpie", "Tadpole"}
	firstNames    = []string{
		"Abel", "Amos", "Benny", "Calvin", "Cecil", "Clyde", "Dale", "Delbert", "Earl",
		"Elias", "Emmett", "Floyd", "Gus", "Hector", "Homer", "Isaiah", "Jerome", "Leland",
		"Louis", "Marvin", "Milton", "Otis", "Ramón", "Roscoe", "Stan", "Vernon", "Virgil", "Wendell",
	}
	lastNames = []string{
		"Abernathy", "Baptiste", "Begay", "Blackwood", "Castellano", "Delacroix", "Dombrowski", "Fairbanks", "Gallagher",
		"Hatcher", "Ishikawa", "Jessup", "Kessler", "Lindqvist", "Mabry", "Novak", "Okafor", "Pruitt", "Quintero",
		"Rasmussen", "Sandoval", "Tolliver", "Underhill", "Whitlock",
	}
)

type issuedWeapon struct {
	name, damage      string
	magazine, reserve int
	pounds            float64
}

var (
	rifle          = issuedWeapon{"M16 rifle", "4d10", 20, 180, 7}
	pistol         = issuedWeapon{"M1911 pistol", "3d10", 7, 21, 2.5}
	specialWeapons = map[string]issuedWeapon{
		"Pigman":        {"M60 machine gun", "5d10", 100, 300, 23},
		"Heavy Weapons": {"M60 machine gun", "5d10", 100, 300, 23},
		"Grenadier":     {"M79 launcher", "1d100", 1, 18, 6},
		"Sniper":        {"M21 rifle", "5d10", 20, 80, 11},
	}
	specialSkills = map[string]string{
		"Point":         "Tracking",
		"RTO":           "Radio",
		"Medic":         "Medic",
		"Pigman":        "Weapon repair",
		"Grenadier":     "Judge range",
		"Sniper":        "Camouflage",
		"Demolitions":   "Demolitions",
		"Intelligence":  "Interrogation",
		"Heavy Weapons": "Mortar",
	}
)

func (s *soldier) issueKit(r *sheets.Randomizer) {
	for _, name := range []string{specialSkills[s.mos], "Detect ambush", "Detect booby traps", "Move silently", "First aid"} {
		if name != "" {
			row := skill{name: name, target: suggestedTarget(r, name), grades: sheets.Some(1)}
			row.Suggest("target", "grades")
			s.skills = append(s.skills, row)
		}
	}
	primary, special := specialWeapons[s.mos]
	if !special {
		primary = rifle
	}
	s.issueWeapon(r, primary)
	s.issueWeapon(r, pistol)
	s.gear = append(s.gear,
		sheets.SuggestedGear("Rucksack and web gear", 1, 8),
		sheets.SuggestedGear("Ammunition", 1, 10),
		sheets.SuggestedGear("Canteen", 2, 2.5),
		sheets.SuggestedGear("Smoke grenade", 2, 1.5),
	)
	s.rations = append(s.rations, ration{kind: recon.MCI, main: r.Draw(s.book().MCIMain), dessert: r.Draw(s.book().MCIDessert)})
	sheets.Fill(r, "water", &s.water, sheets.Some(4.0))
	sheets.Offer(s, "move", "20")
	sheets.Offer(s, "carry", "70")
}

func suggestedTarget(r *sheets.Randomizer, purpose string) number {
	return sheets.Some(35 + 5*r.Die(7, purpose))
}

func (s *soldier) issueWeapon(r *sheets.Randomizer, issued issuedWeapon) {
	row := weapon{damage: issued.damage, target: suggestedTarget(r, issued.name)}
	row.Name, row.Ammo = issued.name, sheets.FullAmmo(issued.magazine, issued.reserve)
	row.Suggest("target", "damage", "magazine")
	s.weapons = append(s.weapons, row)
	s.gear = append(s.gear, sheets.SuggestedGear(issued.name, 1, issued.pounds))
}
