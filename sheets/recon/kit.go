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
		"Abel", "Amos", "Benny", "Calvin", "Cecil", "Clyde", "Dale", "Delbert", "Earl", "Elias", "Emmett", "Floyd", "Gus", "Hector",
		"Homer", "Isaiah", "Jerome", "Leland", "Louis", "Marvin", "Milton", "Otis", "Ramón", "Roscoe", "Stan", "Vernon", "Virgil", "Wendell",
	}
	lastNames = []string{
		"Abernathy", "Baptiste", "Begay", "Blackwood", "Castellano", "Delacroix", "Dombrowski", "Fairbanks", "Gallagher", "Hatcher", "Ishikawa",
		"Jessup", "Kessler", "Lindqvist", "Mabry", "Novak", "Okafor", "Pruitt", "Quintero", "Rasmussen", "Sandoval", "Tolliver", "Underhill", "Whitlock",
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
		"Point": "Tracking", "RTO": "Radio", "Medic": "Medic", "Pigman": "Weapon repair", "Grenadier": "Judge range",
		"Sniper": "Camouflage", "Demolitions": "Demolitions", "Intelligence": "Interrogation", "Heavy Weapons": "Mortar",
	}
)

func (r *recruiter) issueKit() {
	for _, name := range []string{specialSkills[r.mos], "Detect ambush", "Detect booby traps", "Move silently", "First aid"} {
		if name != "" {
			row := skill{name: name, target: r.suggestedTarget(name), grades: sheets.Some(1)}
			row.Suggest("target", "grades")
			r.skills = append(r.skills, row)
		}
	}
	primary, special := specialWeapons[r.mos]
	if !special {
		primary = rifle
	}
	r.issueWeapon(primary)
	r.issueWeapon(pistol)
	r.issueGear("Rucksack and web gear", 1, 8)
	r.issueGear("Ammunition", 1, 10)
	r.issueGear("Canteen", 2, 2.5)
	r.issueGear("Smoke grenade", 2, 1.5)
	r.rations = append(r.rations, ration{kind: string(recon.MCI), main: r.draw(r.book.MCIMain), dessert: r.draw(r.book.MCIDessert)})
	fill(r, "water", &r.water, sheets.Some(4.0))
	fill(r, "move", &r.move, sheets.Some(20))
	fill(r, "carry", &r.carry, sheets.Some(70.0))
	r.Suggest("move", "carry")
}

func (r *recruiter) suggestedTarget(purpose string) number {
	return sheets.Some(35 + 5*r.die(7, purpose))
}

func (r *recruiter) issueWeapon(issued issuedWeapon) {
	row := weapon{
		name: issued.name, damage: issued.damage, target: r.suggestedTarget(issued.name),
		Ammo: sheets.Ammo{Magazine: sheets.Some(issued.magazine), Loaded: sheets.Some(issued.magazine), Reserve: sheets.Some(issued.reserve)},
	}
	row.Suggest("target", "damage", "magazine")
	r.weapons = append(r.weapons, row)
	r.issueGear(issued.name, 1, issued.pounds)
}

func (r *recruiter) issueGear(name string, count int, pounds float64) {
	row := sheets.Gear{Name: name, Count: sheets.Some(count), Weight: sheets.Some(pounds)}
	row.Suggest("weight")
	r.gear = append(r.gear, row)
}
