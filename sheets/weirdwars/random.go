package weirdwars

import (
	"cmp"
	"slices"
	"strconv"

	"muster/rules/weirdwars"
	"muster/sheets"
)

// A training is what a random character of a class is given. None of it is a
// rule: the class skills, feats and kit are in the book.
type training struct {
	rank, specialty, gun, feat string
	skills                     []string // the most useful first
}

var trainings = map[string]training{
	"Grunt": {
		rank:      "Private",
		specialty: "Rifleman",
		gun:       "M1 Garand",
		feat:      "Point Blank Shot",
		skills:    []string{"Spot", "Climb", "Hide", "Listen", "Jump", "Swim", "Drive"},
	},
	"Medic": {
		rank:      "Private",
		specialty: "Aidman",
		gun:       "Service pistol",
		feat:      "Skill Focus (Heal)",
		skills:    []string{"Heal", "Concentration", "Spot", "Drive", "Listen", "Sense Motive"},
	},
	"Officer": {
		rank:      "Lieutenant",
		specialty: "Platoon leader",
		gun:       "Thompson",
		feat:      "Iron Will",
		skills:    []string{"Diplomacy", "Artillery", "Intimidate", "Spot", "Sense Motive", "Bluff"},
	},
	"Resistance Fighter": {
		rank:      "Partisan",
		specialty: "Saboteur",
		gun:       "Sten",
		feat:      "Dodge",
		skills:    []string{"Hide", "Move Silently", "Disguise", "Bluff", "Disable Device", "Forgery", "Open Lock", "Gather Information"},
	},
	"Scout": {
		rank:      "Private",
		specialty: "Sniper",
		gun:       "Springfield 1903A4",
		feat:      "Alertness",
		skills:    []string{"Spot", "Hide", "Move Silently", "Listen", "Wilderness Lore", "Intuit Direction", "Search"},
	},
}

var names = map[string]struct{ first, last []string }{
	"us": {
		first: []string{"Archie", "Dot", "Eugene", "Hank", "Lowell", "Mabel", "Sal", "Woodrow"},
		last:  []string{"Brubaker", "Esposito", "Gantry", "Kowalczyk", "Pickett", "Yoder"},
	},
	"uk": {
		first: []string{"Alf", "Bertie", "Cecily", "Dougal", "Edith", "Neville", "Percy", "Winnie"},
		last:  []string{"Ackroyd", "Fothergill", "MacInnes", "Pettigrew", "Thackery", "Wicks"},
	},
	"fr": {
		first: []string{"Anatole", "Colette", "Émile", "Gaston", "Lucien", "Margaux", "Odile", "Rémy"},
		last:  []string{"Beaulieu", "Chastain", "Desmarais", "Lavigne", "Morvan", "Roussel"},
	},
}

// Randomize implements sheets.Character.
func (c *character) Randomize(r *sheets.Randomizer) {
	for _, score := range c.abilities() {
		sheets.Fill(r, score.Key, score.Base, sheets.Some(r.Roll(weirdwars.AbilityRoll, score.Label)))
	}
	sheets.Fill(r, "nation", &c.nation, sheets.One(r, "Nation", nations).Key)
	pool := names[cmp.Or(weirdwars.NationKey(c.nation), "us")]
	sheets.Fill(r, "name", &c.Name, r.FullName(pool.first, pool.last))

	name, fixed := r.Given("classes.1.name")
	if !fixed {
		name = sheets.One(r, "Class", c.book.classes).Key
	}
	row := c.classFor(name)
	level, _ := r.Given("classes.1.level")
	row.level, _ = strconv.Atoi(level) // a bad one is refused when it is set
	row.level = max(1, min(row.level, 20))
	drill, known := trainings[row.name]
	if !known {
		drill = trainings["Grunt"]
	}
	sheets.Fill(r, "xp", &c.xp, weirdwars.XPFor(row.level))
	sheets.Fill(r, "bennies", &c.bennies, 1)
	sheets.Fill(r, "specialty", &c.specialty, drill.specialty)
	sheets.Fill(r, "rank", &c.rank, drill.rank)
	c.rollHitPoints(r, row)
	c.spendSkillPoints(r, drill.skills)

	c.addWeapon(drill.gun)
	c.addWeapon("Trench knife")
	c.feats = append(c.feats, feat{name: drill.feat})
	c.feats[0].Suggest("name")
	c.gear = append(
		c.gear,
		sheets.SuggestedGear("Helmet", 1, 3),
		sheets.SuggestedGear("Canteen", 1, 2),
		sheets.SuggestedGear("Field ration", 2, 1),
	)
}

func (c *character) rollHitPoints(r *sheets.Randomizer, row *class) {
	const standIn = 8 // for a class whose hit die is not known
	die, total := standIn, 0
	if row.hitDie.Known {
		die = row.hitDie.N
	}
	for level := range row.level {
		face := die // a first level has the most, as in the d20 core
		if level > 0 {
			face = r.Die(die, "Hit die")
		}
		total += max(1, face+c.mod("con").Amount)
	}
	sheets.Offer(c, "hp", strconv.Itoa(total))
}

func (c *character) spendSkillPoints(r *sheets.Randomizer, favored []string) {
	listed := sheets.Spec{Options: c.book.skills}.OptionKeys()
	others := slices.DeleteFunc(listed, func(name string) bool { return slices.Contains(favored, name) })
	for _, name := range slices.Concat(favored, sheets.Several(r, "Skill", others, 8)) {
		ranks := min(weirdwars.MaxRanks(c.level(), true), c.skillPointsLeft().Value.Number)
		if ranks <= 0 {
			return
		}
		row := skill{book: c.book, name: name, ranks: ranks, classSkill: true}
		row.followName(sheets.Value{})
		c.skills = append(c.skills, row)
	}
}
