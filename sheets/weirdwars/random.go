package weirdwars

import (
	"cmp"
	"slices"
	"strconv"

	"muster/rules/weirdwars"
	"muster/sheets"
	"muster/sheets/internal/build"
)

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

	row := c.randomClass(r)
	drill, known := trainings[row.name]
	if !known {
		drill = trainings["Grunt"]
	}
	c.takeRandomLevels(r, row, drill)
	sheets.Fill(r, "xp", &c.xp, weirdwars.XPFor(row.level))
	sheets.Fill(r, "bennies", &c.bennies, 1)
	sheets.Fill(r, "specialty", &c.specialty, drill.specialty)
	sheets.Fill(r, "rank", &c.rank, drill.rank)
	c.takeRandomKit(r, drill)
	c.spendSkillPoints(r, drill.skills)
	c.takeRandomFeats(r, drill.feats)
	c.learnRandomSpells(r, drill.spells)
}

// ownNames lists the table's own entries for a list.
func (c *character) ownNames(list string) (own []string) {
	for _, entry := range c.House().Entries[list] {
		own = append(own, entry[sheets.KeyName])
	}
	return own
}

func (c *character) offeredNames(list string) []string {
	return sheets.Spec{Options: c.NamesOffered(list)}.OptionKeys()
}

// randomClass leaves the d20 core's classes for bystanders to whoever asks for one.
func (c *character) randomClass(r *sheets.Randomizer) *class {
	name, fixed := r.Given("classes.1.name")
	if !fixed {
		playable := slices.DeleteFunc(c.offeredNames("classes"), func(name string) bool {
			known, _ := c.book.class(name)
			return known.IsRule
		})
		name = sheets.One(r, "Class", playable)
	}
	row, _ := c.classFor(name)
	if !row.hitDie.Known {
		sheets.Offer(row, "hit_die", "8")
	}
	return row
}

func (c *character) takeRandomLevels(r *sheets.Randomizer, row *class, drill training) {
	const highest = 100
	given, _ := r.Given("classes.1.level")
	wanted, _ := strconv.Atoi(given) // a bad one is refused when it is set
	c.hp = number{}                  // a fixed one is set again afterwards
	c.takeLevel(row, row.hitDie.N)
	for row.level < min(wanted, highest) {
		c.takeLevel(row, r.Die(row.hitDie.N, "Hit die"))
		if c.increasesLeft().Int() > 0 {
			c.raiseAnyOf(r, append([]string{drill.ability}, abilityKeys...))
		}
	}
	if row.IsSuggested("hit_die") {
		c.Suggest(hpSpec.Key)
	}
}

// raiseAnyOf raises the first score that is not fixed. If all are, the increase counts as being in them.
func (c *character) raiseAnyOf(r *sheets.Randomizer, keys []string) {
	if i := slices.IndexFunc(keys, func(key string) bool { return !r.Fixed(key) }); i >= 0 {
		c.takeIncrease(c.abilities().Get(keys[i]))
		return
	}
	c.increasesTaken++
}

func (c *character) takeRandomKit(r *sheets.Randomizer, drill training) {
	kit := drill.kit
	if own := c.ownNames(sheets.KeyKits); len(own) > 0 {
		kit = sheets.One(r, "Kit", append(own, kit))
	}
	_, err := c.AddKit(kit)
	r.Check(err)
	if own := c.ownNames("weapons"); len(own) > 0 {
		c.addWeapon(sheets.One(r, "Weapon", own))
	}
	if own := c.ownNames("gear"); len(own) > 0 {
		r.Check(c.AddRow("gear", sheets.One(r, "Gear", own)))
	}
	if len(c.weapons) == 0 {
		c.addWeapon("Colt M1911")
	}
	c.shedLoad()
}

// shedLoad leaves behind the last of the gear, and then of the weapons, until the rest can be carried.
func (c *character) shedLoad() {
	for c.str.Known && c.load() > float64(c.maxLoad()) {
		switch {
		case len(c.gear) > 1:
			c.gear = c.gear[:len(c.gear)-1]
		case len(c.weapons) > 1:
			c.weapons = c.weapons[:len(c.weapons)-1]
		default:
			return
		}
	}
}

// inRandomOrderAfter lists the favored names, and then the rest shuffled.
func inRandomOrderAfter(r *sheets.Randomizer, purpose string, favored, all []string) []string {
	others := slices.DeleteFunc(all, func(name string) bool { return slices.Contains(favored, name) })
	return slices.Concat(favored, sheets.Several(r, purpose, others, len(others)))
}

func (c *character) spendSkillPoints(r *sheets.Randomizer, favored []string) {
	if own := c.ownNames("skills"); len(own) > 0 {
		favored = slices.Insert(slices.Clone(favored), 1, sheets.One(r, "Skill", own))
	}
	for _, name := range inRandomOrderAfter(r, "Skill", favored, c.offeredNames("skills")) {
		ranks := min(weirdwars.MaxRanks(c.level(), true), c.skillPointsLeft().Value.Number)
		has := slices.ContainsFunc(c.skills, func(k skill) bool { return sheets.SameName(k.name, name) })
		if ranks > 0 && !has && r.Check(c.AddRow("skills", name)) {
			c.skills[len(c.skills)-1].ranks = ranks
		}
	}
}

func (c *character) takeRandomFeats(r *sheets.Randomizer, favored []string) {
	if own := c.ownNames("feats"); len(own) > 0 {
		favored = slices.Insert(slices.Clone(favored), 1, sheets.One(r, "Feat", own))
	}
	// Those that are only a line of text have needs that the list does not know.
	candidates := slices.DeleteFunc(c.offeredNames("feats"), func(name string) bool {
		known, _ := c.book.feat(name)
		return known.Name != "" && known.Rule == "" && len(known.Modifiers) == 0
	})
	for _, name := range inRandomOrderAfter(r, "Feat", favored, candidates) {
		if c.featsLeft().Int() > 0 && !slices.ContainsFunc(c.feats, func(f feat) bool { return f.name == name }) {
			c.tryFeat(r, name)
		}
	}
	for range c.featsLeft().Int() {
		c.tryFeat(r, "Toughness")
	}
}

// tryFeat takes a feat for the first weapon or skill, unless that would bend a rule.
func (c *character) tryFeat(r *sheets.Randomizer, name string) {
	if !r.Check(c.AddRow("feats", name)) {
		return
	}
	f := &c.feats[len(c.feats)-1]
	switch {
	case f.forOne() == "weapon":
		f.Choice = c.weapons[0].Name
	case f.forOne() == "skill" && len(c.skills) > 0:
		f.Choice = c.skills[0].name
	}
	if known, _ := c.book.feat(name); len(c.unmet(known.Needs, f.Choice)) > 0 || c.faultOf(f) != "" {
		c.feats = c.feats[:len(c.feats)-1]
	}
}

func (c *character) learnRandomSpells(r *sheets.Randomizer, favored []string) {
	if !c.isCaster() {
		return
	}
	if own := c.ownNames(build.KeySpells); len(own) > 0 {
		favored = append(slices.Clone(favored), sheets.One(r, "Spell", own))
	}
	most, highest := len(favored)+c.level()/2, (c.level()+1)/2
	for i, name := range inRandomOrderAfter(r, "Spell", favored, c.offeredNames(build.KeySpells)) {
		if len(c.spells) == most || !r.Check(c.AddRow(build.KeySpells, name)) {
			return
		}
		learned := &c.spells[len(c.spells)-1]
		sheets.Offer(learned, drainSpec.Key, strconv.Itoa(max(1, learned.Level))+"d4")
		if learned.Level > highest && i >= len(favored) {
			c.spells = c.spells[:len(c.spells)-1]
		}
	}
}
